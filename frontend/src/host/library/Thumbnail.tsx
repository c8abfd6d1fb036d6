import type { Entry } from "../../connection/protocol.gen";
import { kinds } from "../../games/kinds";
import { useModule } from "../../ui/lazy";
import styles from "./Thumbnail.module.css";

export function Thumbnail({ entry: { kind, outline } }: { entry: Entry }) {
  const game = useModule(kinds[kind]?.host);
  return <span class={styles.thumbnail}>{game && outline ? <game.Cover outline={outline} /> : null}</span>;
}
