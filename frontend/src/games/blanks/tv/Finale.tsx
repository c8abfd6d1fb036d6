import type { View } from "../../../connection/protocol.gen";
import { Confetti } from "../../../tv/Confetti";
import { Masthead } from "../../../tv/Masthead";
import { counted } from "../../../ui/words";
import type { Recap } from "../blanks.gen";
import { Champion } from "./Champion";
import styles from "./Finale.module.css";
import { Highlights } from "./Highlights";
import { Standings } from "./Standings";
import { Table } from "./Table";

interface Props {
  room: View;
  recap: Recap;
  /** Whether the last round was played to its end. */
  decided: boolean;
}

/** The end: who won, how everyone did, and the sentences that did it. */
export function Finale({ room, recap: { standings, wins }, decided }: Props) {
  const champions = standings.filter(({ place, trophies }) => place === 1 && trophies > 0);
  return (
    <>
      <Masthead room={room} title="Game over" badge={wins.length > 0 ? counted(wins.length, "round") : undefined} />
      {champions.length > 0 && <Confetti />}
      <Table class={styles.finale}>
        <div class={styles.side}>
          <Champion champions={champions} />
          <Standings standings={standings} />
        </div>
        <Highlights wins={wins} fromLast={decided} invite={room.invite} />
      </Table>
    </>
  );
}
