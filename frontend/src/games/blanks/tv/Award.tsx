import { useLayoutEffect, useRef } from "preact/hooks";
import { stageWidth } from "../../../tv/stage";
import styles from "./Award.module.css";
import { Trophy } from "./Trophy";

/** How far across the stage the winner's portrait is. */
const winnerAt = 0.89;

/** A trophy that flies from the winner's portrait to the seat that this is in. */
export function Award() {
  const award = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const seat = award.current?.parentElement?.getBoundingClientRect();
    const stage = award.current?.closest("[data-stage]")?.getBoundingClientRect();
    if (!seat || !stage) return;
    const seatAt = (seat.left + seat.width / 2 - stage.left) / stage.width;
    award.current?.style.setProperty("--across", `${(winnerAt - seatAt) * stageWidth}px`);
  }, []);
  return (
    <span ref={award} class={styles.award}>
      <Trophy />
    </span>
  );
}
