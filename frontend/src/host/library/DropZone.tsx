import { Download } from "lucide-preact";
import { useState } from "preact/hooks";
import { Button } from "../controls/Button";
import { pickFiles } from "../imports/picker";
import { useSession } from "../session";
import styles from "./DropZone.module.css";
import { SampleSheet } from "./SampleSheet";
import { save } from "./saving";

/** Says what can be imported, and gives a start to a host who has nothing yet. */
export function DropZone() {
  const session = useSession();
  const [saved, setSaved] = useState<string>();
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
        <span role="status">{saved ?? "These four columns are enough. To start with all of them:"}</span>
        <Button look="link" onClick={() => save(session, {}, "Blank board.csv").then(setSaved)}>
          Blank template
        </Button>
      </p>
    </div>
  );
}
