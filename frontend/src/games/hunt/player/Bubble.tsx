import type { ComponentChildren } from "preact";
import type { Mood } from "../face/Expression";
import { Face } from "../face/Face";
import styles from "./Bubble.module.css";
import { usePlay } from "./play";

/** Something that the villain says. */
export function Bubble({ mood, children }: { mood?: Mood; children: ComponentChildren }) {
  const { view, say } = usePlay();
  return (
    <div class={styles.bubble}>
      <Face face={view.face} mood={mood} />
      <div dir="auto">
        <b>{view.villain || say.villain}</b>
        {children}
      </div>
    </div>
  );
}
