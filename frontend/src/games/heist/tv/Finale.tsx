import type { View } from "../../../connection/protocol.gen";
import { Masthead } from "../../../tv/Masthead";
import { Table } from "../../../tv/Table";
import type { Result, TVView } from "../heist.gen";
import { lastStraw } from "./commentary";
import styles from "./Finale.module.css";
import { Leaderboard } from "./Leaderboard";
import { Notice } from "./Notice";
import { Trio } from "./Trio";
import { Verdict } from "./Verdict";

/** The end: the three hidden cards, who found them, and the best games that this house has seen. */
export function Finale({ room, view, result }: { room: View; view: TVView; result: Result }) {
  return (
    <>
      <Masthead room={room} title={view.question} />
      <Table class={styles.finale}>
        <section class={styles.solution} aria-label="Solution">
          <Trio cards={view.cards} theory={result.solution} class={styles.cards} />
          <Verdict result={result} cause={lastStraw(view, result)} />
          <Notice text={view.notice} class={styles.notice} />
        </section>
        {room.leaders?.[0] && <Leaderboard leaders={room.leaders} winner={result.winner} />}
      </Table>
    </>
  );
}
