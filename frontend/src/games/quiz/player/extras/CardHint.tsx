import { KeyRound } from "lucide-preact";
import { isolated } from "../../../../ui/words";
import { powerUps } from "../../extras";
import type { Play } from "../../quiz.gen";
import styles from "./CardHint.module.css";

/** It asks the same of everyone, since a hand is secret. A card that has been played is not. */
export function CardHint({ played }: { played?: Play }) {
  return (
    <p class={styles.hint}>
      <KeyRound />{" "}
      {played
        ? `You played ${powerUps[played.card].name}${played.target ? ` on ${isolated(played.target)}` : ""}.`
        : "Got a card? Tap the key to play it now."}
    </p>
  );
}
