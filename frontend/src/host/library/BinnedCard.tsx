import { Undo2 } from "lucide-preact";
import type { Entry } from "../../connection/protocol.gen";
import { Button } from "../controls/Button";
import { Row } from "../controls/Row";
import { ago } from "./ago";
import styles from "./BinnedCard.module.css";
import { Thumbnail } from "./Thumbnail";

export function BinnedCard({ entry, onRestore, onErase }: { entry: Entry; onRestore(): void; onErase(): void }) {
  const { name, binnedAt } = entry;
  return (
    <li class={styles.card}>
      <Thumbnail entry={entry} />
      <h2 dir="auto" title={name}>
        {name}
      </h2>
      {binnedAt !== undefined && <p>Deleted {ago(binnedAt)}</p>}
      <Row>
        <Button aria-label={`Restore ${name}`} onClick={onRestore}>
          <Undo2 /> Restore
        </Button>
        <Button look="bare" aria-label={`Delete for good: ${name}`} onClick={onErase}>
          Delete for good
        </Button>
      </Row>
    </li>
  );
}
