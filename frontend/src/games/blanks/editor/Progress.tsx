import { Section } from "../../../host/controls/Section";
import type { Review } from "../deck.gen";
import { piles } from "./cards";
import styles from "./Progress.module.css";

const both = ["questions", "answers"] as const;

/** How far a variant's playable cards go toward the minimum counts. */
export function Progress({ review: { playable, full } }: { review: Review }) {
  const limited = both.some((pile) => playable[pile] < full[pile]);
  const verdict = (
    <b class={styles.verdict} data-limited={limited} role="status">
      {limited ? "Limited" : "Full variant"}
    </b>
  );
  return (
    <Section title="Enough cards?" aside={verdict}>
      {both.map((pile) => (
        <label key={pile} class={styles.count}>
          {piles[pile].title}
          <span>
            {playable[pile] < full[pile]
              ? `${playable[pile]} of ${full[pile]}`
              : playable[pile].toLocaleString("en-US")}
          </span>
          <progress max={full[pile]} value={playable[pile]} />
        </label>
      ))}
      {limited && <p class={styles.note}>A full table or a long game needs more.</p>}
    </Section>
  );
}
