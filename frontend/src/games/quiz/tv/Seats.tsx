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

function tagOf(who: SeatView, view: TVView): Tag | undefined {
  const { seat, name, out, done } = who;
  const { phase, picker, clue, final, extras } = view;
  // Someone who has been ruled on may have the floor again: for the other part, or on a Second Chance.
  const ruled = clue?.floor?.seat === seat ? undefined : rulingTagOf(who, view);
  if (ruled) return ruled;
  const frozen = phase !== "settled" && !clue?.rulings && extras?.plays?.some(({ target }) => target === name);
  if (clue && frozen) return { tone: "out", text: "Frozen" };
  if (out) return { tone: "out", text: final ? "Sitting out" : "Out" };
  if (done) return { tone: "done", text: phase === "finalWager" ? "Wager in" : "Answer in" };
  if (final?.spotlight?.seat === seat) return { tone: "lit", text: "Revealing" };
  if (clue?.test && clue.floor?.seat === seat) return { tone: "lit", text: "First" };
  if (phase === "offering" && clue?.floor?.seat === seat) return { tone: "lit", text: "First Dibs" };
  if (clue?.floor?.seat === seat) return { tone: "lit", text: phase === "wagering" ? "Wagering" : "Answering" };
  if (picker?.seat === seat && phase === "picking") return { tone: "lit", text: "Your pick" };
  if (picker?.seat === seat && phase === "intro") return { tone: "lit", text: "Picks first" };
  const inLine = clue?.order?.findIndex((buzz) => buzz.seat === seat) ?? -1;
  return inLine > 0 ? { tone: "plain", text: `${ordinal(inLine + 1)} to buzz` } : undefined;
}

function rulingTagOf({ seat, out }: SeatView, { phase, clue, final, currency }: TVView): Tag | undefined {
  const rulings = ((final ? [final.spotlight?.ruling] : clue?.rulings) ?? []).filter((ruled) => ruled?.seat === seat);
  const last = rulings[rulings.length - 1];
  if (!last) return undefined;
  const amount = rulings.reduce((sum, ruled) => sum + (ruled?.right ? ruled.amount : 0), 0);
  if (last.right) return { tone: "right", text: amount ? signed(amount, currency) : "Right" };
  if (final || clue?.typed) return { tone: "wrong", text: "Wrong" };
  return out || phase === "settled" ? { tone: "wrong", text: "Out" } : { tone: "plain", text: "One more try" };
}
