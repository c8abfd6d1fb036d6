import type { PreviewClue } from "../quiz.gen";
import styles from "./ClueTable.module.css";
import { slotKey } from "./slots";

/** Every clue as it was read, to be checked against the spreadsheet. */
export function ClueTable({ clues }: { clues: PreviewClue[] }) {
  return (
    <table class={styles.table}>
      <thead>
        <tr>
          <th>Round</th>
          <th>Category</th>
          <th>Value</th>
          <th>Clue</th>
          <th>Answer</th>
        </tr>
      </thead>
      <tbody>
        {clues.map(({ slot, category, value, wager, question, answer }) => (
          <tr key={slot ? slotKey(slot) : category + question}>
            <td>{slot ? slot.round + 1 : "Final"}</td>
            <td dir="auto">{category}</td>
            <td>{wager ? `${value}, wager` : value || ""}</td>
            <td dir="auto">{question}</td>
            <td dir="auto">
              <b>{answer}</b>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
