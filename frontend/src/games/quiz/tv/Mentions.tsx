import { Fit } from "../../../tv/Fit";
import motion from "../../../tv/motion.module.css";
import { Portrait } from "../../../ui/Portrait";
import type { Guest } from "../quiz.gen";
import styles from "./Mentions.module.css";

export interface Mention {
  guest: Guest;
  /** Goes over the name, and the `remark` beside it. */
  occasion: string;
  remark: string;
}

/** Contestants who are remembered for something: an award, or a race. */
export function Mentions({ of: mentions }: { of: Mention[] }) {
  return (
    <ul class={styles.mentions}>
      {mentions.map(({ guest, occasion, remark }, place) => (
        <li key={`${occasion} ${remark}`} class={motion.rise} style={{ "--turn": place / 2 }}>
          <Portrait of={guest} size={92} />
          <div>
            <Fit class={styles.occasion}>{occasion}</Fit> <Fit class={styles.name}>{guest.name}</Fit>
          </div>{" "}
          <Fit class={styles.remark}>{remark}</Fit>
        </li>
      ))}
    </ul>
  );
}
