import type { Entry } from "../../connection/protocol.gen";
import { games } from "../../games/games";
import { useModule } from "../../ui/lazy";
import styles from "./Thumbnail.module.css";

export function Thumbnail({ entry: { kind, outline } }: { entry: Entry }) {
  const game = useModule(games[kind]?.host);
  return <span class={styles.thumbnail}>{game && outline ? <game.Cover outline={outline} /> : null}</span>;
}
