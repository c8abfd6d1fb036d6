import type { Slot } from "../quiz.gen";
import styles from "./opening.module.css";

/** Names a tile, as its `data-slot`. */
export function slotKey({ round, column, row }: Slot): string {
  return `${round}-${column}-${row}`;
}

/** Tells the scene's opening card where its tile is, so that it starts out in that place and at that size. */
export function openFromTile(scene: HTMLElement, slot: string): void {
  const tile = scene.querySelector<HTMLElement>(`[data-slot="${slot}"]`);
  const card = scene.querySelector<HTMLElement>(`.${styles.opening}`);
  if (!tile || !card) return;
  const [from, to] = [centreOf(tile), centreOf(card)];
  card.style.setProperty("--tile-place", `${from.x - to.x}px, ${from.y - to.y}px`);
  card.style.setProperty(
    "--tile-size",
    `${tile.offsetWidth / card.offsetWidth}, ${tile.offsetHeight / card.offsetHeight}`,
  );
}

/** By offsets, which neither the stage's scale nor an animation under way can distort. */
function centreOf(element: HTMLElement) {
  const centre = { x: element.offsetWidth / 2, y: element.offsetHeight / 2 };
  for (let box: Element | null = element; box instanceof HTMLElement; box = box.offsetParent) {
    centre.x += box.offsetLeft;
    centre.y += box.offsetTop;
  }
  return centre;
}
