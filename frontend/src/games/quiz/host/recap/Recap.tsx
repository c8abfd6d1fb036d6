import { Section } from "../../../../host/controls/Section";
import { Portrait } from "../../../../ui/Portrait";
import { interval } from "../../../../ui/words";
import { marginOf } from "../../figures";
import type { Recap as Figures } from "../../quiz.gen";
import { Deeds } from "../extras/Deeds";
import { Chart } from "./Chart";
import styles from "./Recap.module.css";
import { Tallies } from "./Tallies";

/** A quiz looked back on: the chart, everyone's figures, the awards and the closest races. */
export function Recap({ recap }: { recap: unknown }) {
  const { story, tallies, currency, deeds } = recap as Figures;
  const { honours = [], races = [], fastest } = story;
  return (
    <>
      {story.chapters.length > 0 && story.trails.length > 0 && (
        <Section title="How the night went">
          <Chart story={story} currency={currency} />
        </Section>
      )}
      <Tallies tallies={tallies} currency={currency} />
      <div class={styles.columns}>
        {(honours.length > 0 || fastest) && (
          <Section title="Awards">
            <ul class={styles.list}>
              {[
                ...(fastest ? [{ ...fastest, title: "Fastest buzz", for: interval(fastest.after) }] : []),
                ...honours,
              ].map((honour) => (
                <li key={honour.title}>
                  <Portrait of={honour} size={32} />
                  <p>
                    <b>{honour.title}</b>: <bdi>{honour.name}</bdi> <small>{honour.for}</small>
                  </p>
                </li>
              ))}
            </ul>
          </Section>
        )}
        {races.length > 0 && (
          <Section title="Closest races">
            <ol class={styles.list}>
              {[...races.entries()].map(([at, { clue, winner, runnerUp, margin }]) => (
                <li key={at}>
                  <Portrait of={winner} size={32} />
                  <p>
                    <bdi>{winner.name}</bdi> beat <bdi>{runnerUp.name}</bdi> by <b>{marginOf(margin)}</b>{" "}
                    <small dir="auto">{clue}</small>
                  </p>
                </li>
              ))}
            </ol>
          </Section>
        )}
      </div>
      {deeds && (
        <Section title="Tricks, calls and bets">
          <Deeds deeds={deeds} currency={currency} />
        </Section>
      )}
    </>
  );
}
