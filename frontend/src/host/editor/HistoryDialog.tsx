import { History } from "lucide-preact";
import type { Version } from "../../connection/protocol.gen";
import { shelfOf } from "../../games/shelves";
import { inform } from "../../ui/notices";
import { Button } from "../controls/Button";
import { Dialog } from "../controls/Dialog";
import { useFetched } from "../fetched";
import type { Draft } from "./draft";
import styles from "./HistoryDialog.module.css";

const changesShown = 4;
const when = new Intl.DateTimeFormat("en-GB", { day: "numeric", month: "short", hour: "2-digit", minute: "2-digit" });

export function HistoryDialog({ draft, onClose }: { draft: Draft; onClose(): void }) {
  const [versions = []] = useFetched<Version[]>(`/api/library/${draft.id}/versions`);

  async function restore({ revision, savedAt }: Version) {
    if (!(await draft.autosave.restore(revision))) return;
    onClose();
    inform(`The ${shelfOf(draft.kind).noun} is as it was on ${when.format(savedAt)}. Undo takes that back.`);
  }

  return (
    <Dialog
      title="History"
      subtitle="The last 20 versions. Restoring one keeps the present one here too."
      icon={<History />}
      width={620}
      onClose={onClose}
    >
      <ol class={styles.versions}>
        {versions.map((version, age) => {
          const {
            revision,
            savedAt,
            changes = [age === versions.length - 1 ? "The oldest version" : "No change"],
          } = version;
          const more = changes.length - changesShown;
          return (
            <li key={revision}>
              <b>{when.format(savedAt)}</b>
              <p dir="auto">
                {changes.slice(0, changesShown).join("\n")}
                {more > 0 && `\nand ${more} more`}
                {version.by && `\nSaved by ${version.by}${version.assisted ? ", an assistant" : ""}`}
              </p>
              {age === 0 ? <small>Now</small> : <Button onClick={() => restore(version)}>Restore</Button>}
            </li>
          );
        })}
      </ol>
    </Dialog>
  );
}
