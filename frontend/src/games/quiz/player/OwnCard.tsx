import { Award } from "lucide-preact";
import { interval } from "../../../ui/words";
import { accuracyOf } from "../figures";
import type { ScoreCard } from "../quiz.gen";
import styles from "./OwnCard.module.css";

/** A contestant's night in figures. */
export function OwnCard({ card }: { card: ScoreCard }) {
  const { right, wrong, buzzes, firsts, fastest, median, streak, honours = [] } = card;
  const figures = [
    ["Right", `${right} of ${right + wrong}`],
    ["Accuracy", accuracyOf(card)],
    ["Best streak", `${streak}`],
    ...(buzzes > 0
      ? [
          ["First to buzz", `${firsts} of ${buzzes}`],
          ["Fastest buzz", interval(fastest)],
          ["Usual buzz", interval(median)],
        ]
      : []),
  ];
  return (
    <section class={styles.card} aria-label="Your night">
      <dl>
        {figures.map(([label, figure]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      {honours.map((honour) => (
        <p key={honour.title}>
          <Award /> <b>{honour.title}</b> {honour.for}
        </p>
      ))}
    </section>
  );
}
