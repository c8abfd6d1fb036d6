import { Check, X } from "lucide-preact";
import motion from "../../../tv/motion.module.css";
import { classes } from "../../../ui/classes";
import { signed } from "../../../ui/words";
import type { Ruling } from "../quiz.gen";
import styles from "./Verdict.module.css";

interface Props {
  ruling: Ruling;
  currency: string;
  /** The word for a win. */
  praise?: string;
}

/** Right or wrong, and what that won or cost. */
export function Verdict({ ruling: { right, amount }, currency, praise = "Right!" }: Props) {
  const Icon = right ? Check : X;
  return (
    <p class={classes(styles.verdict, right ? styles.right : styles.wrong, motion.pop)}>
      <Icon strokeWidth={3.2} /> <span>{right ? praise : "Wrong"}</span>{" "}
      {amount !== 0 && <b>{signed(amount, currency)}</b>}
    </p>
  );
}
