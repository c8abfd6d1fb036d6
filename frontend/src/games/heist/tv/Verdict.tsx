import { Crowned } from "../../../tv/Crowned";
import { Fit } from "../../../tv/Fit";
import motion from "../../../tv/motion.module.css";
import surfaces from "../../../tv/surfaces.module.css";
import { classes } from "../../../ui/classes";
import { counted } from "../../../ui/words";
import type { Result } from "../heist.gen";
import { verdict } from "../story";
import { line } from "./commentary";
import styles from "./Verdict.module.css";

/** How the game ended, and the winner's score if it has one. */
export function Verdict({ result, cause }: { result: Result; cause?: string }) {
  const { winner, score = 0, players } = result;
  const game = players.find(({ seat }) => seat === winner?.seat);
  return (
    <div class={classes(styles.verdict, surfaces.panel, surfaces.pinned, motion.rise)}>
      {winner && <Crowned winner={winner} />}
      <div class={styles.words}>
        <Fit as="h2" class={classes(styles.headline, surfaces.headline)}>
          {line(verdict(result))}
        </Fit>
        <Fit as="p" class={styles.score}>
          {game && cause ? (
            <>
              {cause} · <b>{counted(score, "point")}</b>
            </>
          ) : game ? (
            <>
              <b>{counted(score, "point")}</b> in {counted(game.turns, "turn")}, with{" "}
              {counted(game.suggestions, "suggestion")}
            </>
          ) : (
            "Nobody wins. These three were hidden."
          )}
        </Fit>
      </div>
    </div>
  );
}
