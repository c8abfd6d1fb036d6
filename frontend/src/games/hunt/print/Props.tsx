import { Compass } from "lucide-preact";
import type { Phrases } from "../phrases/phrases";
import { Rich } from "../Rich";
import styles from "./print.module.css";

/** Something to cut out. The number of its station stands beside it. */
export interface Prop {
  text: string;
  number: number;
  say: Phrases;
}

export const Margin = ({ number }: { number: number }) => <small class={styles.margin}>✂ For station {number}</small>;

export function MirrorLetter({ text, number }: Prop) {
  return (
    <div class={styles.piece}>
      <Margin number={number} />
      <Rich class={styles.mirrored} text={text} />
    </div>
  );
}

export function Directions({ text, number, say }: Prop) {
  return (
    <div class={styles.piece}>
      <Margin number={number} />
      <div class={styles.directions}>
        <h2>
          <Compass /> {say.directions}
        </h2>
        <Rich text={text} />
      </div>
    </div>
  );
}

export function KeyTag({ text, number }: Prop) {
  return (
    <div class={styles.piece}>
      <Margin number={number} />
      <p class={styles.tag} dir="auto">
        {text}
      </p>
    </div>
  );
}

export function Pegs({ text, number }: Prop) {
  return (
    <div>
      <Margin number={number} />
      {[...[...text.replace(/\s/g, "")].entries()].map(([at, letter]) => (
        <b key={at} class={styles.peg}>
          {letter}
        </b>
      ))}
    </div>
  );
}
