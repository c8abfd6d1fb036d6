import { FolderOpen, Link, X } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import { chooseFiles } from "../../../host/chooseFiles";
import { Button } from "../../../host/controls/Button";
import { Option } from "../../../host/controls/Option";
import type { MediaSource } from "../../../host/editor/media";
import { onEnter } from "../../../host/keys";
import type { Side } from "../quiz.gen";
import { ClipFields } from "./ClipFields";
import { inForm, youTubeLink } from "./clips";
import { useEditing } from "./editing";
import styles from "./MediaFields.module.css";
import { PictureFields } from "./PictureFields";
import type { SideName } from "./places";
import writing from "./Writing.module.css";

const nouns = { image: "picture", audio: "sound", video: "video", "": "file" };

/** A side's picture, sound or video, or the ways to give it one. */
export function MediaFields({ name, side, field }: { name: SideName; side: Side; field: string }) {
  const editing = useEditing();
  const { medium = "" } = side;
  const [link, setLink] = useState(/^https?:/i.test(side.link ?? "") ? (side.link ?? "") : "");
  const busy = editing.awaits(side);
  const box = useRef<HTMLDivElement>(null);
  const url = editing.urlOf(side);
  const onYouTube = medium === "video" && youTubeLink(side.link) !== undefined;
  const noun = nouns[medium];
  // The button or the field that had the keyboard is gone once the file is there, or has been removed.
  const keepFocus = () => box.current?.contains(document.activeElement) && editing.focus(field);

  async function attach(source: MediaSource) {
    const focused = box.current?.contains(document.activeElement);
    const attached = await editing.attach(source, editing.cursor, name);
    if (attached && focused && box.current) editing.focus(name === "question" ? "first" : "correctResponse");
  }

  function follow() {
    const video = youTubeLink(link);
    if (video) {
      keepFocus();
      editing.setSide(name, (old) => ({ ...inForm(old, "video"), link: video.href, audioOnly: medium === "audio" }));
    } else if (link.trim()) void attach({ url: link.trim() });
  }

  function remove() {
    keepFocus();
    setLink("");
    editing.setSide(name, (old) => inForm(old, medium), { milestone: true });
  }

  const choose = () => chooseFiles({ accept: `${medium}/*` }, attach);
  if (!url && !onYouTube) {
    return (
      <div ref={box} class={styles.empty} aria-busy={busy}>
        <p>{busy ? "Adding it…" : side.link ? `${side.link} is missing.` : `Drop or paste a ${noun} here`}</p>
        <Button data-field={field} onClick={choose}>
          <FolderOpen /> Choose a {noun}
        </Button>
        <div class={styles.link}>
          <input
            class={writing.writing}
            aria-label={`Link to the ${noun}`}
            placeholder={medium === "image" ? "Or a link to it" : "Or a link to it, or to YouTube"}
            value={link}
            onInput={(event) => setLink(event.currentTarget.value)}
            onKeyDown={onEnter(follow)}
          />
          <Button aria-label="Use the link" title="Use the link" disabled={!link.trim() || busy} onClick={follow}>
            <Link />
          </Button>
        </div>
      </div>
    );
  }
  return (
    <div ref={box} class={styles.media}>
      {medium === "image" && url ? (
        <PictureFields url={url} revealable={name === "question"} />
      ) : (
        <ClipFields name={name} side={side} url={url} />
      )}
      {medium === "video" && (
        <Option
          label="Play only its sound"
          checked={side.audioOnly ?? false}
          onChange={(audioOnly) => editing.setSide(name, (old) => ({ ...old, audioOnly }))}
        />
      )}
      <div class={styles.actions}>
        <Button look="link" data-field={field} onClick={choose}>
          <FolderOpen /> {busy ? "Adding it…" : `Another ${noun}`}
        </Button>
        <Button look="link" aria-label={`Remove the ${noun}`} onClick={remove}>
          <X /> Remove
        </Button>
      </div>
    </div>
  );
}
