import { drawn, morseTable } from "../morse";
import styles from "./print.module.css";

export function MorseTable({ title }: { title: string }) {
  return (
    <div class={styles.morse}>
      <h1>{title}</h1>
      <ul>
        {morseTable.map(({ sign, code }) => (
          <li key={sign}>
            <b>{sign}</b> {drawn(code)}
          </li>
        ))}
      </ul>
    </div>
  );
}
