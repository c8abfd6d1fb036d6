import { ChevronsUp, Hand, type LucideIcon, Pointer, Repeat2, Shield, Snowflake } from "lucide-preact";
import { Fit } from "../../../../tv/Fit";
import motion from "../../../../tv/motion.module.css";
import surfaces from "../../../../tv/surfaces.module.css";
import { classes } from "../../../../ui/classes";
import { Portrait } from "../../../../ui/Portrait";
import { type PowerUp, powerUps } from "../../extras";
import type { Play } from "../../quiz.gen";
import styles from "./Plays.module.css";

const icons: Record<PowerUp, LucideIcon> = {
  doubleDown: ChevronsUp,
  shield: Shield,
  secondChance: Repeat2,
  firstDibs: Hand,
  freeze: Snowflake,
  hijack: Pointer,
};
/** With more, only the newest has room to say what it does. */
const mostTold = 2;

/** The cards on the table, in a row under the header: `announced` between clues, and small while they are in force. */
export function Plays({ of: plays, announced }: { of: Play[]; announced: boolean }) {
  return (
    <ul class={classes(styles.plays, announced && styles.announced)} aria-label="Cards played" aria-live="polite">
      {plays.map((play, place) => {
        const { seat, name, card, target } = play;
        const Icon = icons[card];
        const newest = announced && place === plays.length - 1;
        const told = newest || (announced && plays.length <= mostTold);
        return (
          <li
            key={seat}
            class={classes(styles.play, surfaces.panel, newest && surfaces.lit, told && styles.told, motion.pop)}
          >
            {told && <Portrait of={play} size={72} class={styles.portrait} />}
            <div class={styles.words}>
              <Fit class={styles.card}>
                {told ? (
                  <>
                    <bdi>{name}</bdi> plays {powerUps[card].name}
                  </>
                ) : (
                  <>
                    <Icon /> {target ? "Frozen" : powerUps[card].name}
                  </>
                )}
              </Fit>{" "}
              <Fit class={styles.line}>{told ? effectOf(play) : (target ?? name)}</Fit>
            </div>
            {told && <Icon class={styles.icon} />}
          </li>
        );
      })}
    </ul>
  );
}

function effectOf({ card, target }: Play) {
  if (!target) return powerUps[card].line;
  return (
    <>
      <bdi>{target}</bdi> cannot buzz until someone misses.
    </>
  );
}
