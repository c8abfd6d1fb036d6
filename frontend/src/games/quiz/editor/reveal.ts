import type { Clue } from "../quiz.gen";

export const usualRevealSeconds = 15;
const [firstBlur, firstZoom] = [60, 8];

/** Brings a picture that fits inside its element into view. */
export function playReveal(picture: HTMLImageElement, { reveal, revealSeconds, focus }: Clue): Animation {
  const { clientWidth: width, clientHeight: height, naturalWidth, naturalHeight } = picture;
  const scale = Math.min(width / naturalWidth, height / naturalHeight) || 0;
  // The shift that brings the focus to the middle.
  const x = (0.5 - (focus?.x ?? 0.5)) * naturalWidth * scale;
  const y = (0.5 - (focus?.y ?? 0.5)) * naturalHeight * scale;
  const frames =
    reveal === "blur"
      ? { filter: [`blur(${firstBlur}px)`, "blur(0px)"] }
      : { transform: [`scale(${firstZoom}) translate(${x}px, ${y}px)`, "scale(1) translate(0px, 0px)"] };
  return picture.animate(frames, { duration: 1000 * (revealSeconds || usualRevealSeconds), easing: "ease-out" });
}
