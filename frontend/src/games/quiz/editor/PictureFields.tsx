import { Segments } from "../../../host/controls/Segments";
import type { Focus } from "../quiz.gen";
import { usualRevealSeconds } from "../tv/media/reveal";
import { useEditing } from "./editing";
import { Figure, upTo } from "./Figure";
import styles from "./PictureFields.module.css";
import { clueAt, finalRound } from "./places";
import { Setting } from "./Setting";

const reveals = [
  ["", "At once"],
  ["blur", "Blur"],
  ["zoom", "Zoom"],
] as const;

const nudges: Record<string, Focus> = {
  ArrowLeft: { x: -0.05, y: 0 },
  ArrowRight: { x: 0.05, y: 0 },
  ArrowUp: { x: 0, y: -0.05 },
  ArrowDown: { x: 0, y: 0.05 },
};

/** A picture, and how it comes into view. */
export function PictureFields({ url, revealable }: { url: string; revealable: boolean }) {
  const editing = useEditing();
  const { reveal = "", revealSeconds, focus = { x: 0.5, y: 0.5 } } = clueAt(editing.board, editing.cursor);
  const picture = <img src={url} alt="" draggable={false} />;
  if (!revealable || editing.cursor.round === finalRound) return <div class={styles.picture}>{picture}</div>;

  function aim(x: number, y: number) {
    const fraction = (value: number) => Math.round(Math.min(1, Math.max(0, value)) * 100) / 100;
    editing.setClue({ focus: { x: fraction(x), y: fraction(y) } }, "focus");
  }

  function onClick({ currentTarget, clientX, clientY, detail }: MouseEvent) {
    const { left, top, width, height } = (currentTarget as HTMLElement).getBoundingClientRect();
    if (detail > 0) aim((clientX - left) / width, (clientY - top) / height);
  }

  function onKeyDown(event: KeyboardEvent) {
    const nudge = nudges[event.key];
    if (!nudge) return;
    event.preventDefault();
    aim(focus.x + nudge.x, focus.y + nudge.y);
  }

  return (
    <>
      {reveal === "zoom" ? (
        <button
          type="button"
          class={styles.picture}
          aria-label="Where the zoom starts"
          data-field="zoomFocus"
          onClick={onClick}
          onKeyDown={onKeyDown}
        >
          {picture}
          <i style={{ left: `${focus.x * 100}%`, top: `${focus.y * 100}%` }} />
        </button>
      ) : (
        <div class={styles.picture}>{picture}</div>
      )}
      <Setting name="Reveal">
        <Segments
          small
          label="Reveal"
          options={reveals}
          value={reveal}
          onValue={(chosen) => editing.setClue({ reveal: chosen })}
        />
        {reveal && <small>{reveal === "zoom" && "Click where it starts. "}Parlor’s games show it at once.</small>}
      </Setting>
      {reveal && (
        <Setting name="Seconds">
          <Figure
            label="Seconds of the reveal"
            field="revealSeconds"
            placeholder={`${usualRevealSeconds}`}
            value={revealSeconds}
            read={upTo(600)}
            onValue={(seconds) => editing.setClue({ revealSeconds: seconds }, "seconds")}
          />
        </Setting>
      )}
    </>
  );
}
