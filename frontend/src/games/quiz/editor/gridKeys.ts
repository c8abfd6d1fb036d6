import { canMove, clear, move } from "./arrange";
import type { Editing } from "./editing";
import { placeKey, placesOf, roundsOf, within } from "./places";

const arrows: Record<string, [across: number, down: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** The grid's keys, which are a spreadsheet's. */
export function onGridKey(editing: Editing, event: KeyboardEvent): void {
  const act = actionOf(editing, event);
  if (act) {
    event.preventDefault();
    act();
  } else if (startsTyping(event)) {
    // The field must have the focus before this event ends, so that the letter replaces its words.
    const field = document.querySelector<HTMLTextAreaElement>('[data-field~="first"]');
    field?.focus();
    field?.select();
  }
}

function startsTyping({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return ([...key].length === 1 || key === "Dead" || key === "Process") && !metaKey && (!ctrlKey || altKey);
}

function actionOf(editing: Editing, { key, altKey, shiftKey }: KeyboardEvent): (() => void) | undefined {
  const { board, cursor } = editing;
  const arrow = arrows[key];
  if (arrow) {
    const to = within(board, { ...cursor, column: cursor.column + arrow[0], row: cursor.row + arrow[1] });
    return () => {
      if (altKey && (!canMove(board, cursor, to) || (cursor.row === 0 && to.row > 0))) return;
      if (altKey) editing.change((changed) => move(changed, cursor, to));
      editing.go(to);
    };
  }
  switch (key) {
    case "Enter":
    case "F2":
    case "Backspace":
    case " ":
      return () => editing.focus("first");
    case "Tab": {
      // At either end of the round, Tab leaves the grid.
      const places = placesOf(board, cursor.round);
      const next = places[places.findIndex((place) => placeKey(place) === placeKey(cursor)) + (shiftKey ? -1 : 1)];
      return next && (() => editing.go(next));
    }
    case "PageUp":
    case "PageDown": {
      const rounds = roundsOf(board);
      const round = rounds[rounds.indexOf(cursor.round) + (key === "PageUp" ? -1 : 1)] ?? cursor.round;
      return () => editing.go({ ...cursor, round });
    }
    case "Delete":
      // On a heading it would take five clues with it, which is for Cut and for the button.
      return cursor.row > 0
        ? () => editing.change((changed) => clear(changed, cursor), { milestone: true })
        : () => editing.focus("first");
  }
  return undefined;
}
