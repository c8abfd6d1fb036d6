import { shelfOf } from "../../games/shelves";
import { Segments } from "../controls/Segments";
import styles from "./KindSwitch.module.css";

interface Props {
  kinds: string[];
  kind: string;
  onKind(kind: string): void;
}

/** Lets the host say which game a file is for, if it could be for several. */
export function KindSwitch({ kinds, kind, onKind }: Props) {
  const options = kinds.map(shelfOf).map((shelf) => [shelf.kind, `${shelf.game} ${shelf.noun}`] as const);
  return (
    <div class={styles.switch}>
      <b>This file is a</b>
      <Segments small label="This file is a" options={options} value={kind} onValue={onKind} />
    </div>
  );
}
