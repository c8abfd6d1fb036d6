import { FileText, FileX } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import type { Entry, Naming, Offer } from "../../connection/protocol.gen";
import type { Choices } from "../../games/games";
import { partsOf } from "../../games/shelves";
import { useModule } from "../../ui/lazy";
import { listed } from "../../ui/words";
import { Button } from "../controls/Button";
import { Dialog } from "../controls/Dialog";
import { Tip } from "../controls/Tip";
import { useChoosing } from "./choosing";
import { Downloads } from "./Downloads";
import { ImportAs } from "./ImportAs";
import styles from "./ImportDialog.module.css";
import { KindSwitch } from "./KindSwitch";

interface Props {
  offer: Offer;
  /** The name of a file that is still on its way to the server. */
  adding?: string;
  onChoose(choices: Choices): Promise<void>;
  onStopDownloads(): void;
  onAccept(naming: Naming): Promise<void>;
  onDecline(): void;
}

/** A file as it will be imported, or one that is refused but might be read in another way. */
export function ImportDialog({ offer, adding, onChoose, onStopDownloads, onAccept, onDecline }: Props) {
  const { problem, downloading, unused = [] } = offer;
  const kind = offer.kind ?? "";
  const game = useModule(partsOf(kind));
  const [pending, choose] = useChoosing(onChoose);
  const [typed, setTyped] = useState<string>();
  const [target, setReplaced] = useState<Entry>();
  const replaced = target?.kind === kind ? target : undefined;
  const [saving, setSaving] = useState(false);
  // A refused file has no name, and the field should not blink.
  const suggested = useRef("");
  suggested.current = offer.name ?? suggested.current;
  // The dialog stays open while the host switches to a game whose parts are still to come.
  if (!game && !offer.kinds) return null;

  const name = typed ?? suggested.current;
  const busy = pending ? "reading it again…" : adding && `adding ${adding}…`;

  async function accept() {
    if (saving || busy || problem) return;
    setSaving(true);
    await onAccept(replaced ? { name: "", replace: replaced.id } : { name });
    setSaving(false);
  }

  const action = `${replaced ? "Replace with" : "Import"} ${problem ? "" : (game?.describePreview(offer.preview) ?? "")}`;
  const whileDownloading = saving ? "Waiting for the downloads…" : `${action} once downloaded`;
  const footer = (
    <>
      <ImportAs kind={offer.kind} name={name} replaced={replaced} onName={setTyped} onReplaced={setReplaced} />
      <div class={styles.buttons}>
        <Button big data-focus={problem ? true : undefined} onClick={onDecline}>
          Cancel
        </Button>
        {/* Busy is not disabled, which would blink, and would drop the focus. */}
        <Button big data-focus look="primary" type="submit" disabled={!!problem} aria-disabled={!!(problem || busy)}>
          {problem ? "Import" : downloading ? whileDownloading : action}
        </Button>
      </div>
    </>
  );
  return (
    <Dialog
      panes
      title={problem ? "This file can’t be imported yet" : "Ready to import"}
      subtitle={`${offer.fileName} · ${busy || "nothing changes until you confirm"}`}
      icon={problem ? <FileX /> : <FileText />}
      width={980}
      footer={footer}
      onClose={onDecline}
      onSubmit={accept}
    >
      {offer.kinds && (
        <KindSwitch kinds={offer.kinds} kind={pending?.kind ?? kind} onKind={(kind) => choose({ kind })} />
      )}
      {game && offer.preview ? (
        <game.Preview
          preview={offer.preview}
          name={replaced?.name ?? name}
          problem={problem}
          choices={pending ?? offer.choices ?? {}}
          onChoose={(choices) => choose(offer.kinds ? { ...choices, kind } : choices)}
        />
      ) : (
        problem && <Tip tone="bad">{problem}</Tip>
      )}
      {unused.length > 0 && !problem && (
        <Tip tone="warn">
          Left out, since the file does not name {unused.length === 1 ? "it" : "them"}:{" "}
          {listed(unused.slice(0, 4), unused.length)}.
        </Tip>
      )}
      {downloading && <Downloads progress={downloading} onStop={onStopDownloads} />}
    </Dialog>
  );
}
