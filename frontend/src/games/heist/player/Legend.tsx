import { Glyph } from "./Glyph";
import styles from "./Legend.module.css";
import { markWords } from "./marks";

const printed = ["has", "lacks", "mustHave", "mustLack"] as const;

export function Legend() {
  return (
    <ul class={styles.legend} aria-label="What the marks mean">
      {printed.map((mark) => (
        <li key={mark}>
          <Glyph mark={mark} /> {markWords[mark]}
        </li>
      ))}
      <li class={styles.own}>
        Tap a box for your own <Glyph mark="yes" /> <Glyph mark="no" /> <Glyph mark="maybe" />
      </li>
    </ul>
  );
}
