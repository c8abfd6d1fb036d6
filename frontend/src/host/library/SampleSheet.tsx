import styles from "./SampleSheet.module.css";

const cells = [
  ["Category", "Value", "Question", "Answer"],
  ["Rivers", "200", "It flows through Cairo", "The Nile"],
  ["Rivers", "400", "It flows through Paris", "The Seine"],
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
