import { Zap } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { useCountdown } from "../../../connection/time";
import { useAnnouncement } from "../../../player/announcements";
import { Portrait } from "../../../ui/Portrait";
import { money } from "../../../ui/words";
import { marginOf } from "../figures";
import type { ClueHeading, PlayerView } from "../quiz.gen";
import { Clock } from "./Clock";
import { winOrLose } from "./stakes";
import { vibrate } from "./vibration";
import { Words } from "./Words";
import styles from "./YoureUp.module.css";

/** The floor is this player's. */
export function YoureUp({ view, clue }: { view: PlayerView; clue: ClueHeading }) {
  const task = clue.kind === "twoPart" ? "Answer one part out loud" : "Say your answer out loud";
  const stakes = view.stakes && winOrLose(view.stakes, view.currency);
  const [title, line] = clue.test
    ? ["First!", "That’s all there is to it"]
    : ["You’re up!", view.race?.by ? `${view.race.by} buzzed for your team` : task];
  const countdown = useCountdown(view.timer);
  useAnnouncement(title, line, stakes);
  useEffect(() => vibrate("floor"), []);
  return (
    <div class={styles.up}>
      <section class={styles.hero}>
        <Portrait of={view.me} class={styles.portrait} />
        <h1>{title}</h1>
        <p>{line}</p>
        {stakes && <p>{stakes}</p>}
      </section>
      <footer class={styles.sheet}>
        <Words view={view} />
        {countdown && <Clock countdown={countdown} class={styles.clock} />}
        <p>
          <Zap /> {howItCame(view, clue)}
        </p>
      </footer>
    </div>
  );
}

function howItCame({ race, currency, drawer }: PlayerView, clue: ClueHeading): string {
  if (clue.wager) return `You’re playing for ${money(clue.value, currency)}`;
  if (!race && drawer?.played?.card === "firstDibs") return "You had First Dibs";
  if (race?.place !== 1) return "The host has handed it to you";
  return race.rival ? `You beat ${race.rival.name} by ${marginOf(race.margin)}` : "First to the bell";
}
