import { browserMemory } from "../../../connection/memory";
import { inform } from "../../../ui/notices";
import { clear, type Piece, pieceAt, putPiece } from "./arrange";
import { cellsOf } from "./cells";
import type { Editing } from "./editing";

/** The system's clipboard takes only the words. The rest waits here, for any board in any window. */
const memory = "editor.copied";

/** Copies what is under the cursor, and returns it as text. */
export function copy(editing: Editing): string {
  const piece = pieceAt(editing.board, editing.cursor);
  browserMemory.set(memory, JSON.stringify(piece));
  inform(`The ${"clue" in piece ? "clue" : "category"} is copied. Paste it in any round, on any board.`);
  return cellsOf(piece);
}

export function cut(editing: Editing): string {
  const text = copy(editing);
  editing.change((board) => clear(board, editing.cursor), { milestone: true });
  return text;
}

/** Pastes what was last copied here. Given the clipboard's text, it does so only if that is still the same thing. */
export function pasteCopied(editing: Editing, text?: string): boolean {
  const piece = JSON.parse(browserMemory.get(memory) ?? "null") as Piece | null;
  if (!piece || (text !== undefined && text.replace(/\r/g, "").trim() !== cellsOf(piece).trim())) return false;
  editing.change((board) => putPiece(board, editing.cursor, piece), { milestone: true });
  return true;
}
