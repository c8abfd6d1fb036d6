import { Target, Trophy } from "lucide-preact";
import { Fit } from "../../../../tv/Fit";
import motion from "../../../../tv/motion.module.css";
import { classes } from "../../../../ui/classes";
import { colourOf } from "../../../../ui/Portrait";
import type { Figure, Guess } from "../../quiz.gen";
import { Authors } from "./Authors";
import { labelsAt, placesOf, placesWith } from "./line";
import styles from "./NumberLine.module.css";
import slip from "./slip.module.css";

/** A Ballpark's guesses, and in time its target. It goes on the card. */
export function NumberLine({ guesses, target }: { guesses: Guess[]; target?: Figure }) {
  const values = guesses.map(({ value }) => value);
  const { places, aim } = target ? placesWith(target.value, values) : { places: placesOf(values), aim: 0 };
  const { width, lefts } = labelsAt(places);
  const marks = guesses.map((guess, at) => ({ guess, place: places[at] ?? 0, left: lefts[at] ?? 0, below: at % 2 }));
  return (
    <div class={styles.line}>
      <svg class={styles.drawing} aria-hidden="true">
        <line class={styles.axis} x1="1%" x2="99%" y1="50%" y2="50%" />
        {marks.map(({ guess, place, left, below }) => (
          <g key={guess.value} class={motion.fade}>
            <line x1={`${place}%`} y1="50%" x2={`${left + width / 2}%`} y2={below ? "66%" : "34%"} />
            <circle cx={`${place}%`} cy="50%" r="13" style={{ fill: guess.guests[0] && colourOf(guess.guests[0]) }} />
          </g>
        ))}
      </svg>
      <ol aria-label="Guesses">
        {marks.map(({ guess, left, below }, at) => (
          <li
            key={guess.value}
            class={classes(styles.guess, below > 0 && styles.below, slip.slip, guess.won && slip.won, motion.pop)}
            style={{ left: `${left}%`, width: `calc(${width}% - 12px)`, "--turn": at / 3 }}
          >
            <Fit class={slip.text}>
              {guess.won && <Trophy role="img" aria-label="Closest" />} {guess.text}
            </Fit>{" "}
            <Fit class={slip.authors}>
              <Authors of={guess} />
            </Fit>
          </li>
        ))}
      </ol>
      {target && (
        <span
          class={classes(styles.target, motion.pop)}
          style={{ left: `${aim}%` }}
          role="img"
          aria-label={`The target: ${target.text}`}
        >
          <Target />
        </span>
      )}
    </div>
  );
}
