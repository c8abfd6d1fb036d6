import type { View } from "../../../connection/protocol.gen";
import { Masthead } from "../../../tv/Masthead";
import { Table } from "../../../tv/Table";
import type { TVView } from "../heist.gen";
import { Blunder } from "./Blunder";
import { Evidence } from "./Evidence";
import { FloorPlan } from "./FloorPlan";
import styles from "./Investigation.module.css";
import { Log } from "./Log";
import { Notice } from "./Notice";
import { Seats } from "./Seats";
import { Turn } from "./Turn";

/** The game in play: the house on the left, what is going on in it on the right, and the players below. */
export function Investigation({ room, view }: { room: View; view: TVView }) {
  return (
    <>
      <Masthead room={room} title={view.question} />
      <Table class={styles.investigation}>
        <div class={styles.house}>
          <FloorPlan view={view}>
            <Blunder view={view} />
          </FloorPlan>
          <Notice text={view.notice} class={styles.notice} />
        </div>
        <div class={styles.desk}>
          <Turn view={view} />
          <Evidence view={view} />
          <Log view={view} />
        </div>
      </Table>
      <Seats view={view} invite={room.invite} />
    </>
  );
}
