import type { ComponentChildren } from "preact";
import { read, span } from "../../clock";
import type { Finale } from "../../hunt.gen";
import { markUp, Rich } from "../../Rich";
import { Spotted } from "../../Spotted";
import { Bubble } from "../Bubble";
import parts from "../parts.module.css";
import { usePlay } from "../play";
import styles from "./finale.module.css";

/** The last screen: where the treasure is, and how the team did. Its child is a button. */
export function Treasure({ finale, children }: { finale: Finale; children: ComponentChildren }) {
  const { view, say, visitor } = usePlay();
  const { clock, solved, hints, misses } = view.team;
  const { used, left } = read(clock, view.limit, visitor.now());
  const figures = [
    [say.timeTaken, span(used)],
    [left < 0 ? say.overtime : say.timeLeft, span(left)],
    [say.stations, `${solved}/${view.stations}`],
    [say.hints, hints],
    [say.misses, misses],
  ];
  return (
    <>
      <h1 class={parts.title} dir="auto">
        {markUp(finale.reveal || say.reveal)}
      </h1>
      <section class={parts.card}>
        {finale.photo && <Spotted photo={finale.photo} label={say.treasurePhoto} spot={finale.spot} />}
        {finale.postscript && (
          <Bubble mood="laughing">
            <Rich text={finale.postscript} />
          </Bubble>
        )}
        {children}
      </section>
      <section class={parts.card}>
        <dl class={styles.figures}>
          {figures.map(([name, figure]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{figure}</dd>
            </div>
          ))}
        </dl>
      </section>
    </>
  );
}
