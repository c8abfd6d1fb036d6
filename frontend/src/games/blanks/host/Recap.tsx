import { Section } from "../../../host/controls/Section";
import { Portrait } from "../../../ui/Portrait";
import { counted, ordinal } from "../../../ui/words";
import type { Recap as Figures } from "../blanks.gen";
import { Sentence } from "../Sentence";
import styles from "./Recap.module.css";

/** A game of Blanks looked back on: the standings, and every winning sentence. */
export function Recap({ recap }: { recap: unknown }) {
  const { standings, wins } = recap as Figures;
  return (
    <>
      <Section title="Standings">
        <ol class={styles.list}>
          {standings.map((standing) => (
            <li key={standing.seat}>
              <span class={styles.place}>{standing.trophies > 0 ? ordinal(standing.place) : "–"}</span>
              <Portrait of={standing} size={32} />
              <b class={styles.name}>
                <bdi>{standing.name}</bdi>
              </b>
              {counted(standing.trophies, "trophy", "trophies")}
            </li>
          ))}
        </ol>
      </Section>
      <Section title="Winning sentences">
        {wins.length === 0 && <p>No round was won.</p>}
        <ol class={styles.list}>
          {wins.map(({ round, question, cards, winner, byLot, left }) => (
            <li key={round}>
              <Portrait of={winner} size={32} />
              <p>
                <Sentence question={question} cards={cards} class={styles.sentence} />
                <small>
                  Round {round}: <bdi>{winner.name}</bdi>
                  {left && ", who had left"}
                  {byLot && ", drawn by lot"}
                </small>
              </p>
            </li>
          ))}
        </ol>
      </Section>
    </>
  );
}
