import { Crowned } from "../../../tv/Crowned";
import { Fit } from "../../../tv/Fit";
import motion from "../../../tv/motion.module.css";
import surfaces from "../../../tv/surfaces.module.css";
import { classes } from "../../../ui/classes";
import { counted } from "../../../ui/words";
import type { Standing } from "../blanks.gen";
import styles from "./Champion.module.css";
import { named } from "./commentary";

const mostPictured = 3;

/** Whoever has the most trophies: one player, several, or nobody. */
export function Champion({ champions }: { champions: Standing[] }) {
  const [first, second] = champions;
  const haul = counted(first?.trophies ?? 0, "trophy", "trophies");
  return (
    <section class={classes(styles.champion, surfaces.panel, surfaces.pinned, motion.pop)} aria-label="Champion">
      <div class={classes(styles.portraits, second && styles.several)}>
        {champions.slice(0, mostPictured).map((champion) => (
          <Crowned key={champion.seat} winner={champion} />
        ))}
      </div>
      <Fit as="h2" class={classes(styles.name, surfaces.headline)}>
        {first ? named(champions, mostPictured) : "Nobody wins"}
      </Fit>
      <Fit as="p" class={styles.haul}>
        {second ? `tie, with ${haul} each` : first ? `wins, with ${haul}` : "No trophy was taken."}
      </Fit>
    </section>
  );
}
