import { Crosshair, Flag, type LucideIcon, Minus, RotateCcw, Shield, Snowflake, Zap } from "lucide-preact";
import { type PowerUp, powerUps } from "../../extras";
import type { Drawer } from "../../quiz.gen";
import styles from "./Hand.module.css";

const icons: Record<PowerUp, LucideIcon> = {
  doubleDown: Zap,
  shield: Shield,
  secondChance: RotateCcw,
  firstDibs: Flag,
  freeze: Snowflake,
  hijack: Crosshair,
};
const places = 3;

/** The cards, with blanks in the empty places, so that nobody can count them from across the room. */
export function Hand({ drawer, onChoose }: { drawer: Drawer; onChoose(card: PowerUp): void }) {
  const { hand = [], mayPlay, played } = drawer;
  const cards = Array.from({ length: Math.max(places, hand.length) }, (_, place) => ({ place, card: hand[place] }));
  const hint = hand.length === 0 ? "No cards left" : mayPlay ? "Tap a card to play it" : "Play one between clues";
  return (
    <section class={styles.hand} aria-label="Power Ups">
      <h2>
        Power Ups <span>{played ? `${powerUps[played.card].name} is played` : hint}</span>
      </h2>
      <ul>
        {cards.map(({ place, card }) => {
          const Icon = card ? icons[card] : Minus;
          return (
            <li key={place}>
              <button type="button" disabled={!card || !mayPlay} onClick={() => card && onChoose(card)}>
                <Icon />
                <b>{card ? powerUps[card].name : "No card"}</b> {card && powerUps[card].line}
              </button>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
