import type { View } from "../../../connection/protocol.gen";
import { Lobby } from "../../../player/Lobby";
import { classes } from "../../../ui/classes";
import type { PlayerView } from "../quiz.gen";
import { BetweenClues } from "./BetweenClues";
import { Clue } from "./Clue";
import { ClueWager } from "./ClueWager";
import { Final } from "./Final";
import { FinalPlace } from "./FinalPlace";
import { Header } from "./Header";
import { Onlooker } from "./Onlooker";
import { PickBoard } from "./PickBoard";
import styles from "./Screen.module.css";
import { TeamPlacard } from "./TeamPlacard";
import { YoureUp } from "./YoureUp";

/** The quiz on a player's phone. */
export function Screen({ room }: { room: View }) {
  const view = room.game as PlayerView;
  if (view.team && !(view.team.own && view.clue?.test)) {
    return (
      <div class={styles.screen} data-phase={view.phase}>
        <TeamPlacard place={view.team} />
      </div>
    );
  }
  if (view.phase === "lobby") return <Lobby room={room} />;
  const brass = hasFloor(view) || (view.phase === "podium" && view.me.place === 1);
  return (
    <div class={classes(styles.screen, brass && styles.brass)} data-phase={view.phase}>
      <Header view={view} />
      {sceneOf(view)}
    </div>
  );
}

function hasFloor({ phase, clue, me }: PlayerView): boolean {
  return phase === "answering" && clue?.floor?.seat === me.seat;
}

function sceneOf(view: PlayerView) {
  const { grid, clue, wager, final, pen } = view;
  if (pen && !pen.mine) return <Onlooker view={view} pen={pen} />;
  if (grid) return <PickBoard view={view} grid={grid} />;
  if (clue && wager) return <ClueWager view={view} clue={clue} range={wager} />;
  if (clue) return hasFloor(view) ? <YoureUp view={view} clue={clue} /> : <Clue view={view} clue={clue} />;
  if (final) return <Final view={view} final={final} />;
  return view.phase === "podium" ? <FinalPlace view={view} /> : <BetweenClues view={view} />;
}
