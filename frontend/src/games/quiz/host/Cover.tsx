import { counted } from "../../../ui/words";
import type { Outline } from "../quiz.gen";
import styles from "./Cover.module.css";

/** A board in small, as its first round will look. */
export function Cover({ outline }: { outline: unknown }) {
  const { columns } = outline as Outline;
  return (
    <div class={styles.cover} aria-hidden="true">
      {[...columns.entries()].map(([at, { title, values }]) => (
        <div key={at}>
          <b>
            <span>{title}</span>
          </b>
          {[...values.entries()].map(([row, value]) => (
            <i key={row}>{value || ""}</i>
          ))}
        </div>
      ))}
    </div>
  );
}

export function describe(outline: unknown): string {
  const { clues, finals } = (outline as Outline).counts;
  return `${counted(clues, "clue")}${["", " and a Final", " and a Split Final"][finals] ?? ""}`;
}
