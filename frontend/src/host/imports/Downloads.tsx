import type { Progress } from "../../connection/protocol.gen";
import { counted } from "../../ui/words";
import { Button } from "../controls/Button";
import styles from "./Downloads.module.css";

/** How far the links in a file have got. */
export function Downloads({ progress: { done, total }, onStop }: { progress: Progress; onStop(): void }) {
  return (
    <div class={styles.downloads}>
      <b>
        Downloading: {done} of {counted(total, "link")}
      </b>
      <progress aria-label="Downloads" value={done} max={total} />
      <Button onClick={onStop}>Stop downloading</Button>
    </div>
  );
}
