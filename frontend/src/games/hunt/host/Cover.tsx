import { Readiness } from "../../../host/library/Readiness";
import { counted } from "../../../ui/words";
import { palette } from "../colors";
import type { Outline } from "../definition.gen";
import { Face } from "../face/Face";
import { length } from "../geo";
import styles from "./Cover.module.css";

const iconsShown = 6;

/** The villain, and the first of the stations. */
export function Cover({ outline }: { outline: unknown }) {
  const { face, colors, icons } = outline as Outline;
  return (
    <span class={styles.cover} style={palette(colors)} aria-hidden="true">
      <Face face={face} mood="wink" />
      <span>
        {[...icons.slice(0, iconsShown).entries()].map(([at, icon]) => (
          <b key={at}>{icon || at + 1}</b>
        ))}
      </span>
    </span>
  );
}

export function CoverStatus({ outline }: { outline: unknown }) {
  const { problems } = outline as Outline;
  return <Readiness problem={problems ? counted(problems, "problem") : undefined} />;
}

export function describe(outline: unknown): string {
  const { icons, metres, minutes } = outline as Outline;
  return [counted(icons.length, "station"), metres > 0 && length(metres), `${minutes} min`].filter(Boolean).join(" · ");
}
