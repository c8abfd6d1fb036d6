import { Check, LoaderCircle, TriangleAlert } from "lucide-preact";
import type { Draft } from "./draft";
import styles from "./SaveStatus.module.css";

const looks = {
  saved: { Icon: Check, words: "Saved" },
  saving: { Icon: LoaderCircle, words: "Saving…" },
  failed: { Icon: TriangleAlert, words: "Not saved yet. Trying again…" },
  conflict: { Icon: TriangleAlert, words: "Not saved" },
  deleted: { Icon: TriangleAlert, words: "Not saved" },
};

export function SaveStatus({ draft }: { draft: Draft }) {
  const state =
    draft.autosave.state.value === "saved" && draft.chores.value.length > 0 ? "saving" : draft.autosave.state.value;
  const { Icon, words } = looks[state];
  return (
    <p class={styles.status} data-save={state} title={state === "failed" ? draft.autosave.failure.value : undefined}>
      {/* Only trouble is announced, or a screen reader would speak at every pause in the typing. */}
      <Icon /> <span role={Icon === TriangleAlert ? "alert" : undefined}>{words}</span>
    </p>
  );
}
