import { classes } from "../../../ui/classes";
import { counted } from "../../../ui/words";
import type { Entry } from "../blanks.gen";
import styles from "./Votes.module.css";

/** The entries that were voted for, by their numbers, with the winner first. */
export function Votes({ entries }: { entries: Entry[] }) {
  const backed = entries
    .map(({ votes = 0, won }, at) => ({ number: at + 1, votes, won }))
    .filter(({ votes }) => votes > 0)
    .sort((a, b) => b.votes - a.votes || Number(!a.won) - Number(!b.won) || a.number - b.number);
  if (backed.length === 0) return null;
  return (
    <ul class={classes(styles.votes, backed.length > 6 && styles.many)} aria-label="Votes">
      {backed.map(({ number, votes, won }) => (
        <li key={number} class={classes(won && styles.won)}>
          <b>{number}</b> {counted(votes, "vote")}
        </li>
      ))}
    </ul>
  );
}
