import { Eye, EyeOff, Paperclip } from "lucide-preact";
import { useState } from "preact/hooks";
import { Button } from "../../../host/controls/Button";
import { Tip } from "../../../host/controls/Tip";
import { pickFiles } from "../../../host/imports/picker";
import { useSession } from "../../../host/session";
import type { PreviewProps } from "../../games";
import type { Preview as FilePreview } from "../quiz.gen";
import { Columns } from "./Columns";
import { withPick } from "./choices";
import { NewBoards } from "./NewBoards";
import styles from "./Preview.module.css";
import { ReadAs } from "./ReadAs";
import { Totals, totalOf } from "./Totals";
import { Warnings } from "./Warnings";

/** A file as it will be, and how it was read. Its clues stay covered until asked for: the screen may be mirrored. */
export function Preview({ preview, name, problem, choices, onChoose }: PreviewProps) {
  const session = useSession();
  const file = preview as FilePreview;
  const { reading, warnings = [] } = file;
  const { columns = [], meanings = [], pickers = [] } = reading;
  const [uncovered, setUncovered] = useState(false);
  const hasColumns = columns.length > 0;
  return (
    <>
      <div class={styles.verdict}>{problem ? <Tip tone="bad">{problem}</Tip> : <Totals file={file} />}</div>
      <div class={styles.bar}>
        <ReadAs
          reading={reading}
          choices={choices}
          onPick={(name, value) => onChoose(withPick(choices, name, value))}
        />
        {totalOf(file, "media") < totalOf(file, "mediaWanted") && (
          <Button onClick={() => pickFiles(session)}>
            <Paperclip /> Add files…
          </Button>
        )}
        <Button disabled={!!problem} onClick={() => setUncovered(!uncovered)}>
          {uncovered ? <EyeOff /> : <Eye />} {uncovered ? "Hide" : "Show"} clues and answers
        </Button>
      </div>
      <div class={styles.panes} data-steady={hasColumns || pickers.length > 0}>
        {hasColumns && (
          <Columns
            key={JSON.stringify(columns.map((column) => [column.name, column.sample]))}
            columns={columns}
            meanings={meanings}
            chosen={choices.columns?.split(",")}
            uncovered={uncovered || !!problem}
            onChoose={(chosen) => onChoose({ ...choices, columns: chosen.join(",") })}
          />
        )}
        <div class={styles.outcome}>
          {problem ? (
            <p class={styles.nothing}>
              <b>No board yet</b>
              Change how the file is read. Or mend it, save it, and drop it here again.
            </p>
          ) : (
            <>
              {warnings.length > 0 && <Warnings warnings={warnings} />}
              <NewBoards file={file} name={name} narrow={hasColumns} uncovered={uncovered} />
            </>
          )}
        </div>
      </div>
    </>
  );
}
