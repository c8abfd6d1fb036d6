import styles from "./SampleSheet.module.css";

const cells = [
  ["round", "cat", "row", "clueText", "correctResponse"],
  ["1", "Rivers", "200", "It flows through Cairo", "The Nile"],
  ["final", "Islands", "", "Its capital is Valletta", "Malta"],
];

/** The least that a spreadsheet needs, for a host who has not made one yet. */
export function SampleSheet() {
  return (
    <span class={styles.sheet} aria-hidden="true">
      {cells.flatMap((row) => row.map((cell) => <span key={`${row[0]} ${cell}`}>{cell}</span>))}
    </span>
  );
}
