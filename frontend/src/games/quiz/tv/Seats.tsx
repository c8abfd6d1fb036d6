import type { Invite } from "../../../connection/protocol.gen";
import surfaces from "../../../tv/surfaces.module.css";
import { classes } from "../../../ui/classes";
import { Qr } from "../../../ui/Qr";
import { money, ordinal, signed } from "../../../ui/words";
import type { SeatView, TVView } from "../quiz.gen";
import { Seat, type Tag } from "./Seat";
import styles from "./Seats.module.css";

const mostAtFullSize = 6;
/** The seats' share of the stage holds about this many letters beside full-sized portraits. */
const lettersAbreast = 54;

/** The contestants along the foot of the stage, and beside them the way in for a latecomer. */
export function Seats({ view, invite }: { view: TVView; invite?: Invite }) {
  const rest = view.count - view.seats.length;
  const crowded = isCrowded(view);
  return (
    <footer class={classes(styles.footer, crowded && styles.crowded)}>
      {invite && <span class={styles.counterweight} />}
      <ul class={styles.seats} aria-label="Scores">
        {view.seats.map((seat) => (
          <Seat key={seat.seat} seat={seat} tag={tagOf(seat, view)} currency={view.currency} compact={crowded} />
        ))}
      </ul>
      {rest > 0 && (
        <p class={classes(styles.rest, surfaces.plaque)}>
          and <b>{rest}</b> more
        </p>
      )}
      {invite && <Qr code={invite.qr} label="Scan to join" class={styles.qr} />}
    </footer>
  );
}

function isCrowded({ seats, currency }: TVView): boolean {
  // A name can take two lines, and a score cannot.
  const widest = Math.max(
    0,
    ...seats.map(({ name, score }) => Math.max(name.length / 1.5, money(score, currency).length)),
  );
  return seats.length > mostAtFullSize || widest * seats.length > lettersAbreast;
}

function tagOf({ seat, out, done }: SeatView, { phase, picker, clue, final, currency }: TVView): Tag | undefined {
  const ruling = (final ? [final.spotlight?.ruling] : clue?.rulings)?.find((ruled) => ruled?.seat === seat);
  if (ruling?.right) return { tone: "right", text: ruling.amount ? signed(ruling.amount, currency) : "Right" };
  if (ruling) return { tone: "wrong", text: final ? "Wrong" : "Out" };
  if (out) return { tone: "out", text: final ? "Sitting out" : "Out" };
  if (done) return { tone: "done", text: phase === "finalWager" ? "Wager in" : "Answer in" };
  if (final?.spotlight?.seat === seat) return { tone: "lit", text: "Revealing" };
  if (clue?.test && clue.floor?.seat === seat) return { tone: "lit", text: "First" };
  if (clue?.floor?.seat === seat) return { tone: "lit", text: phase === "wagering" ? "Wagering" : "Answering" };
  if (picker?.seat === seat && phase === "picking") return { tone: "lit", text: "Your pick" };
  if (picker?.seat === seat && phase === "intro") return { tone: "lit", text: "Picks first" };
  const inLine = clue?.order?.findIndex((buzz) => buzz.seat === seat) ?? -1;
  return inLine > 0 ? { tone: "plain", text: `${ordinal(inLine + 1)} to buzz` } : undefined;
}
