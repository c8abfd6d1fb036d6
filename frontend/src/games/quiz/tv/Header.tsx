import type { View } from "../../../connection/protocol.gen";
import { Fit } from "../../../tv/Fit";
import surfaces from "../../../tv/surfaces.module.css";
import { classes } from "../../../ui/classes";
import { Logo } from "../../../ui/Logo";
import { money } from "../../../ui/words";
import type { TVView } from "../quiz.gen";
import { Hold } from "./extras/Hold";
import styles from "./Header.module.css";

/** The top of the stage: where the game is, and how a latecomer gets in. */
export function Header({ room, view }: { room: View; view: TVView }) {
  const { title, badge } = heading(room, view);
  return (
    <header class={styles.header}>
      <div class={classes(styles.brand, surfaces.plaque)}>
        <Logo />
      </div>
      {view.extras?.hold ? (
        <Hold timer={view.extras.hold} />
      ) : (
        <h1 class={classes(styles.sign, surfaces.plaque)}>
          <Fit class={styles.title}>{title}</Fit> {badge && <b class={styles.badge}>{badge}</b>}
        </h1>
      )}
      {room.replay && (
        <div class={classes(styles.note, surfaces.plaque)}>
          <Fit as="p" class={styles.join}>
            {room.clock.paused ? "Paused" : `${room.clock.speed ?? 1}× speed`}
          </Fit>{" "}
          <b class={styles.code}>Replay</b>
        </div>
      )}
      {room.invite && (
        <div class={classes(styles.note, surfaces.plaque)}>
          <Fit as="p" class={styles.join}>
            {room.locked ? "Rejoin" : "Join"} at {room.invite.address}
          </Fit>{" "}
          <b class={styles.code}>{room.code}</b>
        </div>
      )}
    </header>
  );
}

function heading(room: View, { phase, round, clue, final, currency }: TVView): { title: string; badge?: string } {
  // These screens have the round's name as their own headline.
  if (phase === "intro" || phase === "finalWager" || phase === "standings") return { title: room.title };
  if (final) {
    const badge = final.topics.length > 1 ? `Final ${final.part + 1} of ${final.topics.length}` : round;
    return { title: final.topics[final.part]?.title ?? "", badge };
  }
  if (!clue?.category) return { title: round };
  if (phase === "wagering") return { title: clue.category };
  if (clue.wager) return { title: clue.category, badge: `Wager ${money(clue.value, currency)}` };
  return { title: clue.category, badge: clue.value ? money(clue.value, currency) : round };
}
