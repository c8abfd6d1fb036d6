import styles from "./SampleSheet.module.css";

/** The least that a spreadsheet needs, for a host who has not made one yet. */
export function SampleSheet({ rows }: { rows: string[][] }) {
  const columns = rows[0]?.length ?? 0;
  return (
    <span class={styles.sheet} style={{ "--columns": columns }} aria-hidden="true">
      {[...rows.flat().entries()].map(([at, cell]) => (
        <span key={at} data-head={at < columns}>
          {cell}
        </span>
      ))}
    </span>
  );
}
