import type { View } from "../../../connection/protocol.gen";
import { Lobby } from "../../../player/Lobby";
import { classes } from "../../../ui/classes";
import { useModule, useRescue } from "../../../ui/lazy";
import type { PlayerView } from "../quiz.gen";
import { BetweenClues } from "./BetweenClues";
import { Clue } from "./Clue";
import { Header } from "./Header";
import { isTyped } from "./kind";
import { PickBoard } from "./PickBoard";
import styles from "./Screen.module.css";
import { YoureUp } from "./YoureUp";

const loadSidetracks = () => import("./Sidetrack");
const loadExtras = () => import("./extras/Extras");

/** The quiz on a player's phone. */
export function Screen({ room }: { room: View }) {
  const view = room.game as PlayerView;
  const aside = Boolean(view.pen ?? view.wager ?? view.final) || view.phase === "podium" || isTyped(view.clue);
  // They are fetched in the first lull, so that they are here even if the Wi-Fi is not when they are needed.
  const lull = view.phase === "settled" || view.phase === "standings";
  const sidetracks = useModule(aside || view.team || lull ? loadSidetracks : undefined);
  const extras = useModule(view.extras && loadExtras);
  useRescue((Boolean(aside || view.team) && !sidetracks) || (Boolean(view.extras) && !extras));
  if (view.team && !(view.team.own && view.clue?.test)) {
    return (
      <div class={styles.screen} data-phase={view.phase}>
        {sidetracks && <sidetracks.TeamPlacard place={view.team} />}
      </div>
    );
  }
  if (view.phase === "lobby") return <Lobby room={room} />;
  const brass = hasFloor(view) || (view.phase === "podium" && view.me.place === 1);
  const scene = aside ? sidetracks && <sidetracks.Sidetrack view={view} /> : sceneOf(view);
  return (
    <div class={classes(styles.screen, brass && styles.brass)} data-phase={view.phase}>
      {extras && view.extras ? (
        <extras.Extras view={view} extras={view.extras}>
          {scene}
        </extras.Extras>
      ) : (
        <>
          <Header view={view} />
          {scene}
        </>
      )}
    </div>
  );
}

function hasFloor({ phase, clue, me }: PlayerView): boolean {
  return phase === "answering" && clue?.floor?.seat === me.seat;
}

function sceneOf(view: PlayerView) {
  const { grid, clue } = view;
  if (grid) return <PickBoard view={view} grid={grid} />;
  if (clue) return hasFloor(view) ? <YoureUp view={view} clue={clue} /> : <Clue view={view} clue={clue} />;
  return <BetweenClues view={view} />;
}
