import { useRef, useState } from "preact/hooks";
import { useWindowEvent } from "../../../host/events";
import { inform } from "../../../ui/notices";
import { canMove, move } from "./arrange";
import type { Editing } from "./editing";
import { placeKey, placeOf } from "./places";

/** How far the pointer goes before a click becomes a drag, in pixels. */
const slack = 6;

/** Places by their keys. */
interface Drag {
  from: string;
  to?: string;
}

/**
 * Drags clues and categories about the grid, and to another round by way of its tab. It goes by the pointer, since the
 * app's window keeps the browser's own dragging for files.
 */
export function useDragging(editing: Editing) {
  const pressed = useRef<{ from: string; x: number; y: number }>();
  const [drag, setDrag] = useState<Drag>();
  const end = () => {
    pressed.current = undefined;
    setDrag(undefined);
  };

  function onPointerDown({ target, button, pointerType, x, y }: PointerEvent) {
    const from = closest(target, "place");
    if (from && button === 0 && pointerType !== "touch") pressed.current = { from, x, y };
  }

  useWindowEvent<PointerEvent>("pointermove", ({ x, y }) => {
    const start = pressed.current;
    if (!start || (!drag && Math.hypot(x - start.x, y - start.y) < slack)) return;
    const under = document.elementFromPoint(x, y);
    const [round, over] = [Number(closest(under, "round")), closest(under, "place")];
    if (round && round !== editing.cursor.round) editing.go({ ...editing.cursor, round });
    const from = placeOf(start.from);
    const to = over ? { ...placeOf(over), ...(from.row === 0 && { row: 0 }) } : undefined;
    const next = { from: start.from, to: to && canMove(editing.board, from, to) ? placeKey(to) : undefined };
    if (!drag || drag.to !== next.to) setDrag(next);
  });
  useWindowEvent<PointerEvent>("pointerup", ({ x, y }) => {
    const { from, to } = drag ?? {};
    if (from && to && from !== to) {
      editing.go(placeOf(to));
      editing.change((board) => move(board, placeOf(from), placeOf(to)), { milestone: true });
    }
    if (drag && closest(document.elementFromPoint(x, y), "round")) {
      inform("To move it to this round, drag on from the tab to its new place.");
    }
    end();
  });
  useWindowEvent("pointercancel", end);
  useWindowEvent<KeyboardEvent>("keydown", ({ key }) => key === "Escape" && end());
  return { drag, onPointerDown };
}

/** The value of a data attribute on an element or around it. */
export function closest(target: EventTarget | null, name: string): string | undefined {
  return target instanceof Element ? target.closest<HTMLElement>(`[data-${name}]`)?.dataset[name] : undefined;
}
