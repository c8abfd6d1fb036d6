import { Coins, EyeOff, FishSymbol, Layers, type LucideIcon, Megaphone, Weight } from "lucide-preact";
import { Fit } from "../../../../tv/Fit";
import motion from "../../../../tv/motion.module.css";
import surfaces from "../../../../tv/surfaces.module.css";
import { classes } from "../../../../ui/classes";
import { type Extra, extrasInPlay } from "../../extras";
import type { Extras } from "../../quiz.gen";
import styles from "./Briefing.module.css";
import { Poster } from "./Poster";

const icons: Record<Extra, LucideIcon> = {
  cheatSheet: EyeOff,
  callouts: Megaphone,
  sandbag: Weight,
  bait: FishSymbol,
  rivals: Coins,
  powerUps: Layers,
};
const mostInOneRow = 3;

/** The extras that are switched on, each in a breath. */
export function Briefing({ on }: { on: Extras }) {
  const extras = extrasInPlay(on);
  const rows = Math.ceil(extras.length / mostInOneRow);
  return (
    <Poster title="House rules" footnote="Play them from your phone, and keep a straight face.">
      <ul
        class={classes(styles.rules, rows === 1 && styles.few)}
        style={{ "--rows": rows, "--columns": Math.ceil(extras.length / rows) }}
        aria-label="Extras"
      >
        {extras.map(({ extra, name, line }, place) => {
          const Icon = icons[extra];
          return (
            <li
              key={extra}
              class={classes(styles.rule, surfaces.card, surfaces.pinned, motion.rise)}
              style={{ "--turn": 1 + place / 2 }}
            >
              <div class={styles.head}>
                <Icon class={styles.icon} /> <Fit class={styles.name}>{name}</Fit>
              </div>{" "}
              <Fit as="p" class={styles.line}>
                {line}
              </Fit>
            </li>
          );
        })}
      </ul>
    </Poster>
  );
}
