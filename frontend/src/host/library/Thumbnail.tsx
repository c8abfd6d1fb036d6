import type { Entry } from "../../connection/protocol.gen";
import { partsOf } from "../../games/shelves";
import { useModule } from "../../ui/lazy";
import styles from "./Thumbnail.module.css";

export function Thumbnail({ entry: { kind, outline } }: { entry: Entry }) {
  const game = useModule(partsOf(kind));
  return <span class={styles.thumbnail}>{game && outline ? <game.Cover outline={outline} /> : null}</span>;
}
