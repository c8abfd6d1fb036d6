import { useContext } from "preact/hooks";
import { Fit } from "../../../tv/Fit";
import motion from "../../../tv/motion.module.css";
import { StageContext } from "../../../tv/stage";
import surfaces from "../../../tv/surfaces.module.css";
import { classes } from "../../../ui/classes";
import type { TVView } from "../heist.gen";
import { told } from "../story";
import { line } from "./commentary";
import styles from "./Log.module.css";

const fewestLines = 3;
/** A taller stage has a line more for each so many pixels. */
const pixelsForALine = 70;

/** The last few things that happened, the newest at the bottom. */
export function Log({ view }: { view: TVView }) {
  const lines = fewestLines + Math.floor(useContext(StageContext).extra / pixelsForALine);
  const recent = (view.log ?? [])
    .map((entry, number) => ({ entry, number }))
    .filter(({ entry }) => entry.what !== "turn")
    .slice(-lines);
  return (
    <ol class={classes(styles.log, surfaces.panel)} style={{ "--lines-shown": lines }} aria-label="Log">
      {recent.length === 0 && (
        <li class={styles.hint}>
          <Fit>Move to a lit room, or stay. Then make a suggestion.</Fit>
        </li>
      )}
      {recent.map(({ entry, number }) => (
        <li key={number} class={motion.fade} style={{ "--turn": entry.why === "wrong" ? 2 : 0 }}>
          {/* Who had none is told with the evidence, and would not fit here. */}
          <Fit>{line(told(view, { ...entry, passed: [] }))}</Fit>
        </li>
      ))}
    </ol>
  );
}
