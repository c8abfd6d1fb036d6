import type { View } from "../../../connection/protocol.gen";
import { Masthead } from "../../../tv/Masthead";
import { Table } from "../../../tv/Table";
import { classes } from "../../../ui/classes";
import type { Recap } from "../blanks.gen";
import { Champion } from "./Champion";
import styles from "./Finale.module.css";
import { Highlights } from "./Highlights";
import { Standings } from "./Standings";

/** Standings this short leave room for a larger portrait. */
const fewPlayers = 4;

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
      <Masthead room={room} title="Game over" />
      <Table class={styles.finale}>
        <div class={classes(styles.side, standings.length <= fewPlayers && styles.roomy)}>
          <Champion champions={champions} />
          <Standings standings={standings} />
        </div>
        <Highlights wins={wins} fromLast={decided} invite={room.invite} />
      </Table>
    </>
  );
}
