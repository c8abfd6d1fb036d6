import { counted } from "../../../ui/words";
import type { Outline, OutlineColumn } from "../quiz.gen";
import styles from "./Cover.module.css";

const unwritten: OutlineColumn[] = Array.from({ length: 6 }, () => ({ title: "", values: [0, 0, 0, 0, 0] }));

/** A board in small, as its first round will look. */
export function Cover({ outline }: { outline: unknown }) {
  const { columns, counts } = outline as Outline;
  const empty = columns.length === 0;
  return (
    <span class={styles.cover} data-look="classic" data-empty={empty} aria-hidden="true">
      {empty && counts.finals > 0 ? (
        <span class={styles.final}>{counts.finals > 1 ? "Split Final" : "The Final"}</span>
      ) : (
        [...(empty ? unwritten : columns).entries()].map(([at, { title, values }]) => (
          <span key={at} class={styles.column}>
            <b>
              <span>{title}</span>
            </b>
            {[...values.entries()].map(([row, value]) => (
              <i key={row}>{value || null}</i>
            ))}
          </span>
        ))
      )}
    </span>
  );
}

export function describe(outline: unknown): string {
  const { clues, finals } = (outline as Outline).counts;
  const final = ["", "a Final", "a Split Final"][finals];
  if (clues === 0) return final ? `Only ${final}` : "No clues yet";
  return `${counted(clues, "clue")}${final ? ` and ${final}` : ""}`;
}
