import { Trophy } from "lucide-preact";
import { Prompt } from "../../../host/room/Prompt";
import { Headline } from "../../../host/room/table/Headline";
import type { TVView } from "../heist.gen";
import { playerName, theoryWords, told, verdict } from "../story";
import styles from "./Moment.module.css";

const mostTold = 8;

/** What the game is waiting for, and what led to it. */
export function Moment({ tv }: { tv: TVView }) {
  const { result, log = [] } = tv;
  if (result) {
    return (
      <Prompt picture={<Trophy />} title={verdict(result)}>
        {theoryWords(tv.cards, result.solution)}. Everyone stays seated for whatever you play next.
      </Prompt>
    );
  }
  const awaited = playerName(tv, tv.awaited);
  const latest = [...log.entries()].filter(([, { what }]) => what !== "turn").slice(-mostTold);
  return (
    <>
      <Headline timer={tv.timer}>
        {tv.phase === "answering" ? `${awaited} must show a card` : `${awaited}’s turn`}
      </Headline>
      <ol class={styles.log} aria-label="Latest moves">
        {latest.reverse().map(([at, entry]) => (
          <li key={at}>{told(tv, entry)}</li>
        ))}
      </ol>
    </>
  );
}
