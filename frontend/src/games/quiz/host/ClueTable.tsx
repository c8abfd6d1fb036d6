import { Fragment } from "preact";
import type { PreviewClue } from "../quiz.gen";
import styles from "./ClueTable.module.css";

/** Every clue as it was read, to be checked against the spreadsheet. */
export function ClueTable({ clues }: { clues: PreviewClue[] }) {
  return (
    <table class={styles.table}>
      <tbody>
        {[...clues.entries()].map(([at, { slot, category, value, wager, question, answer }]) => {
          const above = clues[at - 1]?.slot;
          const opensCategory = !slot || slot.round !== above?.round || slot.column !== above.column;
          return (
            <Fragment key={at}>
              {opensCategory && (
                <tr>
                  <th colSpan={3}>
                    <bdi>{category}</bdi> <small>{slot ? `Round ${slot.round + 1}` : "Final"}</small>
                  </th>
                </tr>
              )}
              <tr>
                <td>{wager ? `${value}, wager` : value || ""}</td>
                <td dir="auto">{question}</td>
                <td dir="auto">
                  <b>{answer}</b>
                </td>
              </tr>
            </Fragment>
          );
        })}
      </tbody>
    </table>
  );
}
