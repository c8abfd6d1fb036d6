import { Check, X } from "lucide-preact";
import styles from "./Glyph.module.css";
import { isOwn, type Mark } from "./marks";

const faces = { has: <Check />, lacks: <X />, mustHave: <Check />, mustLack: <X />, yes: "Yes", no: "No", maybe: "?" };

/** What was seen is printed, what follows from it has a broken ring, and a player's own marks are words. */
export function Glyph({ mark }: { mark: Mark }) {
  return (
    <span class={isOwn(mark) ? styles.own : styles.printed} data-mark={mark} aria-hidden="true">
      {faces[mark]}
    </span>
  );
}
