import { Lock } from "lucide-preact";
import { type Kind, kinds, nameOf, questions } from "../cards";
import type { Theory, TVView } from "../heist.gen";
import styles from "./Slots.module.css";

interface Props {
  tv: TVView;
  theory: Partial<Theory>;
  /** The kinds that can be chosen. */
  open: Kind[];
  current: Kind;
  onKind(kind: Kind): void;
}

/** A theory so far. Each part leads back to its cards. */
export function Slots({ tv, theory, open, current, onKind }: Props) {
  return (
    <div class={styles.slots}>
      {kinds.map((kind) => (
        <button
          key={kind}
          type="button"
          aria-current={kind === current}
          data-filled={theory[kind] !== undefined}
          disabled={!open.includes(kind)}
          onClick={() => onKind(kind)}
        >
          <small>
            {!open.includes(kind) && <Lock />} {questions[kind]}
          </small>{" "}
          <bdi>{nameOf(tv.cards, theory[kind]) || "?"}</bdi>
        </button>
      ))}
    </div>
  );
}
