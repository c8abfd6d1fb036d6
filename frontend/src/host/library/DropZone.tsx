import { Download } from "lucide-preact";
import { Button } from "../controls/Button";
import { pickFiles } from "../imports/picker";
import { useSession } from "../session";
import styles from "./DropZone.module.css";
import { SampleSheet } from "./SampleSheet";

/** Says what can be imported, and gives a start to a host who has nothing yet. */
export function DropZone({ onPaste, onTemplate }: { onPaste(): void; onTemplate(): void }) {
  const session = useSession();
  return (
    <div class={styles.zone}>
      <button type="button" class={styles.drop} onClick={() => pickFiles(session)}>
        <span>
          <Download /> <b>Drop a file anywhere</b> to import it, or paste cells from a spreadsheet
          <small>Excel workbooks, CSV, grids, Kahoot sheets, SIGame packs, board files, or a zip with its media</small>
        </span>
        <SampleSheet />
      </button>
      <p>
        These four columns are enough.
        <Button look="link" onClick={onPaste}>
          Paste cells
        </Button>
        or start with all of them:
        <Button look="link" onClick={onTemplate}>
          Blank template
        </Button>
      </p>
    </div>
  );
}
