import { useLayoutEffect, useRef } from "preact/hooks";
import { hold } from "../../../host/editor/media";
import type { Board, RebusTile, Side } from "../quiz.gen";
import type { Editing } from "./editing";
import { sidesOf } from "./places";

const size = { width: 1600, height: 600 };
const [pictureSide, gap, margin] = [320, 44, 60];
const font = '700 220px "Fraunces", "Noto Color Emoji", "Apple Color Emoji", "Segoe UI Emoji", serif';
/** So that a word is drawn once, and not for each of its letters. */
const pause = 300;

/** Gives each rebus that has changed its new picture. */
export function useDrawnRebuses(editing: Editing): void {
  const drawing = useRef(false);
  const waiting = undrawn(editing.board).length > 0 ? editing.board : undefined;
  useLayoutEffect(() => {
    if (!waiting || drawing.current) return;
    drawing.current = true;
    void editing.draft.during(drawAll(editing)).finally(() => {
      drawing.current = false;
    });
  }, [waiting, editing]);
}

function undrawn(board: Board): Side[] {
  return sidesOf(board)
    .map(([, , side]) => side)
    .filter(({ media, rebus }) => !media && rebus?.tiles.some((tile) => tile.media || tile.text?.trim()));
}

async function drawAll(editing: Editing): Promise<void> {
  while (undrawn(editing.board).length > 0) {
    await new Promise((resolve) => setTimeout(resolve, pause));
    const { rebus } = undrawn(editing.board)[0] ?? {};
    const picture = rebus && (await draw(rebus.tiles, (tile) => editing.urlOf(tile)));
    const held = picture && (await hold(editing.session, picture));
    if (!held) return;
    editing.draft.learn(held);
    editing.draft.amend((board) => {
      for (const side of undrawn(board)) if (JSON.stringify(side.rebus) === JSON.stringify(rebus)) side.media = held.id;
    });
  }
}

async function draw(tiles: RebusTile[], urlOf: (tile: RebusTile) => string | undefined): Promise<Blob | null> {
  const canvas = Object.assign(document.createElement("canvas"), size);
  const pen = canvas.getContext("2d");
  if (!pen) return null;
  await document.fonts.load(font, tiles.map(({ text }) => text).join(""));
  pen.font = font;
  const pieces = await Promise.all(
    tiles.filter((tile) => tile.media || tile.text?.trim()).map((tile) => measure(pen, tile.text, urlOf(tile))),
  );
  const width = pieces.reduce((sum, piece) => sum + piece.width + gap, -gap);
  const scale = Math.min(1.4, (size.width - 2 * margin) / width);
  const colours = getComputedStyle(document.documentElement);

  pen.fillStyle = colours.getPropertyValue("--ivory");
  pen.fillRect(0, 0, size.width, size.height);
  pen.fillStyle = colours.getPropertyValue("--ink");
  pen.textBaseline = "middle";
  pen.setTransform(scale, 0, 0, scale, (size.width - width * scale) / 2, size.height / 2);
  for (const piece of pieces) {
    piece.draw();
    pen.translate(piece.width + gap, 0);
  }
  return new Promise((resolve) => canvas.toBlob(resolve, "image/png"));
}

/** A tile's width, and the way to draw it from its left edge, around the middle line. */
async function measure(pen: CanvasRenderingContext2D, text = "?", url?: string) {
  const picture = url ? Object.assign(new Image(), { src: url }) : undefined;
  const loaded = await picture?.decode().then(
    () => picture,
    () => undefined,
  );
  if (!loaded) return { width: pen.measureText(text.trim()).width, draw: () => pen.fillText(text.trim(), 0, 0) };
  const fit = pictureSide / Math.max(loaded.width, loaded.height);
  const [width, height] = [loaded.width * fit, loaded.height * fit];
  return { width, draw: () => pen.drawImage(loaded, 0, -height / 2, width, height) };
}
