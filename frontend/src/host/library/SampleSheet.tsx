import styles from "./SampleSheet.module.css";

const cells = [
  ["round", "cat", "row", "clueText", "correctResponse", "isDailyDouble"],
  ["1", "Rivers", "1", "It flows through Cairo", "The Nile", ""],
  ["1", "Rivers", "2", "It flows through Paris", "The Seine", "TRUE"],
  ["final", "Islands", "", "Its capital is Valletta", "Malta", ""],
];

/** The least that a spreadsheet needs, for a host who has not made one yet. */
export function SampleSheet() {
  return (
    <span class={styles.sheet} aria-hidden="true">
      {[...cells.flat().entries()].map(([at, cell]) => (
        <span key={at}>{cell}</span>
      ))}
    </span>
  );
}
