import { Trash2, Upload } from "lucide-preact";
import { chooseFiles } from "../../../host/chooseFiles";
import { Button } from "../../../host/controls/Button";
import { useSession } from "../../../host/session";
import type { Hunt } from "../definition.gen";
import { useChange, useEditing } from "./editing";
import styles from "./editor.module.css";
import { Card } from "./fields";
import { addPicture } from "./uploads";

function usesOf({ stations, settings: { face, final } }: Hunt, name: string): string[] {
  return [
    ...stations.flatMap(({ picture, nav_photo }, at) =>
      [picture, nav_photo].includes(name) ? `station ${at + 1}` : [],
    ),
    ...(face.photo === name ? ["the face"] : []),
    ...([final.photo, final.laugh].includes(name) ? ["the final"] : []),
  ];
}

export function Pictures() {
  const session = useSession();
  const { draft, hunt } = useEditing();
  const change = useChange();
  const upload = () =>
    chooseFiles({ accept: "image/jpeg,image/png,audio/*", multiple: true }, async (...files) => {
      for (const file of files) await addPicture(session, draft, file);
    });
  const remove = (name: string) =>
    change((hunt) => {
      hunt.pictures = hunt.pictures?.filter((picture) => picture.name !== name);
    });
  return (
    <div class={styles.form}>
      <Card title="Pictures" aside="JPEG or PNG up to 12 MB, scaled to 1600 pixels. A recorded laugh goes here too">
        <ul class={styles.gallery}>
          {hunt.pictures?.map(({ name, media, sound }) => (
            <li key={name}>
              {sound ? (
                // biome-ignore lint/a11y/useMediaCaption: a laugh has no words.
                <audio controls src={draft.media.value[media]} />
              ) : (
                <img class={styles.thumb} src={draft.media.value[media]} alt="" />
              )}
              <b dir="auto">{name}</b>
              <span class={styles.quiet}>{usesOf(hunt, name).join(", ") || "Not used yet"}</span>
              <Button aria-label={`Remove ${name}`} onClick={() => remove(name)}>
                <Trash2 /> Remove
              </Button>
            </li>
          ))}
        </ul>
        <Button look="primary" onClick={upload}>
          <Upload /> Upload…
        </Button>
      </Card>
    </div>
  );
}
