import { useEffect, useRef } from "preact/hooks";
import { type MediaSource, mediaTaker } from "../../../host/editor/media";
import { isMedia } from "../../../host/imports/picker";
import { notify } from "../../../ui/notices";
import { closest } from "./dragging";
import type { Editing } from "./editing";
import { placeAfter, placeOf, type SideName } from "./places";

interface Aim {
  place?: string;
  side?: string;
  /** How many files of this drop have been placed. */
  taken: number;
}

/** A little more than the gap between two clues, in pixels. */
const reach = 8;

function aimAt({ target, x, y }: DragEvent): Aim {
  const near = [
    target,
    document.elementFromPoint(x + reach, y + reach),
    document.elementFromPoint(x - reach, y - reach),
  ];
  const place = near.map((element) => closest(element, "place")).find(Boolean);
  return { place, side: closest(target, "side"), taken: 0 };
}

/** Puts a dropped file on the clue or the side that it lands on, and further files on the clues after it. */
export function useDroppedMedia(editing: Editing): void {
  const aim = useRef<Aim>({ taken: 0 });
  useEffect(() => {
    async function take(source: MediaSource, at: Aim) {
      const first = at.place ? placeOf(at.place) : editing.cursor;
      let place = placeAfter(editing.board, { ...first, row: first.row || 1 }, 0);
      for (let skipped = at.taken++; place && skipped > 0; ) {
        place = placeAfter(editing.board, place, 1);
        if (place?.row !== 0) skipped--;
      }
      if (at.taken === 1 && at.place && place) editing.go(place);
      if (place) await editing.attach(source, place, (at.side ?? "question") as SideName);
      else if ("offer" in source) await editing.session.attempt("DELETE", `/api/imports/${source.offer}`);
      if (!place) notify("There were more files than clues after this one, so the last were left out.");
    }

    const onDragOver = (event: DragEvent) => {
      aim.current = aimAt(event);
    };
    const onDrop = (event: DragEvent) => {
      const files = [...(event.dataTransfer?.files ?? [])];
      const onSide = closest(event.target, "side") !== undefined;
      // Anything else is a board to import, perhaps with its media.
      if (files.length === 0 || document.querySelector("dialog[open]") || !(onSide || files.every(isMedia))) return;
      event.preventDefault();
      event.stopImmediatePropagation();
      const at = aimAt(event);
      for (const file of files) void take(file, at);
    };
    // On Linux only the app is told of a dropped file. It says where with a dragover, and then offers the file.
    mediaTaker.value = (offer) => take({ offer }, aim.current);
    window.addEventListener("dragover", onDragOver);
    window.addEventListener("drop", onDrop, true);
    return () => {
      mediaTaker.value = undefined;
      window.removeEventListener("dragover", onDragOver);
      window.removeEventListener("drop", onDrop, true);
    };
  }, [editing]);
}
