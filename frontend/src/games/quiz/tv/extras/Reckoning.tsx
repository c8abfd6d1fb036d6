import { Fit } from "../../../../tv/Fit";
import motion from "../../../../tv/motion.module.css";
import surfaces from "../../../../tv/surfaces.module.css";
import { classes } from "../../../../ui/classes";
import { Portrait } from "../../../../ui/Portrait";
import { money, signed } from "../../../../ui/words";
import type { Deed, Reckoning as Reckoned } from "../../quiz.gen";
import { Poster } from "./Poster";
import styles from "./Reckoning.module.css";

const mostInOneColumn = 5;

/** What the round's secrets were, told one at a time. */
export function Reckoning({ of: { deeds = [], more }, currency }: { of: Reckoned; currency: string }) {
  const rows = deeds.length > mostInOneColumn ? Math.ceil(deeds.length / 2) : deeds.length;
  return (
    <Poster title="The reckoning" footnote={more ? `and ${more} more` : undefined}>
      {deeds.length === 0 ? (
        <p class={classes(styles.honest, surfaces.card, surfaces.pinned, motion.rise)}>
          <b>Nothing to confess</b> No one got away with anything this round.
        </p>
      ) : (
        <ul class={styles.deeds} style={{ "--rows": rows }} aria-label="Deeds">
          {deeds.map((deed, place) => (
            <li
              key={`${deed.seat} ${deed.did}`}
              class={classes(styles.deed, surfaces.panel, motion.rise)}
              style={{ "--turn": 1 + place * 1.5 }}
            >
              <Portrait of={deed} size={88} />
              <div class={styles.words}>
                <Fit class={styles.name}>{deed.name}</Fit> <Fit class={styles.did}>{deed.did}</Fit>
              </div>{" "}
              <Fit class={classes(styles.amount, deed.amount < 0 && styles.lost)}>{outcome(deed, currency)}</Fit>
            </li>
          ))}
        </ul>
      )}
    </Poster>
  );
}

function outcome({ kind, amount }: Deed, currency: string): string {
  // A cheat was paid at the time, and a plus sign would say that they are paid again.
  if (kind === "gotAway") return `Keeps ${money(amount, currency)}`;
  return amount === 0 ? "Void" : signed(amount, currency);
}
