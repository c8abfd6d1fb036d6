import type { Face } from "../../quiz.gen";

export const usualRevealSeconds = 15;
const [firstBlur, firstZoom] = [64, 10];
const steps = Array.from({ length: 21 }, (_, step) => step / 20);

/** The frames that bring a picture, which fits inside its element, into view. Each step gives as much away. */
export function revealFrames(picture: HTMLImageElement, { reveal, focus = { x: 0.5, y: 0.5 } }: Face): Keyframe[] {
  if (reveal === "blur")
    return steps.map((done) => ({ filter: `blur(${(firstBlur + 4) ** (1 - done) * 4 ** done - 4}px)` }));

  const { clientWidth, clientHeight, naturalWidth, naturalHeight } = picture;
  const fit = Math.min(clientWidth / naturalWidth, clientHeight / naturalHeight) || 0;
  return steps.map((done) => {
    const zoom = firstZoom ** (1 - done);
    // The focus is brought as near to the middle as it can be without showing what is beyond the picture's edge.
    const shift = (place: number, size: number, window: number) => {
      const most = Math.max(0, (size * fit - window / zoom) / 2);
      return Math.min(most, Math.max(-most, (0.5 - place) * size * fit));
    };
    const [x, y] = [shift(focus.x, naturalWidth, clientWidth), shift(focus.y, naturalHeight, clientHeight)];
    return { transform: `scale(${zoom}) translate(${x}px, ${y}px)` };
  });
}
