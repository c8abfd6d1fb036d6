import { Fragment } from "preact";
import styles from "./FoundLine.module.css";
import { plain } from "./plain";

/** How many words are kept before the first that was found, so that it is not cut off. */
const leadIn = 5;

/** The line that a search found, with the words that it was found by marked. */
export function FoundLine({ line, query }: { line: string; query: string }) {
  const sought = plain(query).split(/\s+/);
  const words = line.split(" ").map((text, at) => ({ text, at, found: sought.some((s) => plain(text).includes(s)) }));
  const from = Math.max(0, words.findIndex((word) => word.found) - leadIn);
  return (
    <p class={styles.line} dir="auto" title={line}>
      {from > 0 && "… "}
      {words.slice(from).map(({ text, at, found }) => (
        <Fragment key={at}>{found ? <mark>{text}</mark> : text} </Fragment>
      ))}
    </p>
  );
}
