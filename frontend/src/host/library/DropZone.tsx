import { Download } from "lucide-preact";
import type { GameShelf } from "../../games/shelves";
import { Button } from "../controls/Button";
import { pickFiles } from "../imports/picker";
import { useSession } from "../session";
import styles from "./DropZone.module.css";
import { SampleSheet } from "./SampleSheet";

interface Props {
  shelf: GameShelf;
  onPaste(): void;
  onTemplate(): void;
}

/** Says what can be imported, and gives a start to a host who has nothing yet. */
export function DropZone({ shelf: { files, sample, template }, onPaste, onTemplate }: Props) {
  const session = useSession();
  return (
    <div class={styles.zone}>
      <button type="button" class={styles.drop} onClick={() => pickFiles(session)}>
        <span>
          <Download /> <b>Drop a file anywhere</b> to import it{sample && ", or paste cells from a spreadsheet"}
          <small>{files}</small>
        </span>
        {sample && <SampleSheet rows={sample.rows} />}
      </button>
      {sample && (
        <p>
          {sample.caption}
          <Button look="link" onClick={onPaste}>
            Paste cells
          </Button>
          {template && (
            <>
              or start with all of them:
              <Button look="link" onClick={onTemplate}>
                Blank template
              </Button>
            </>
          )}
        </p>
      )}
    </div>
  );
}
