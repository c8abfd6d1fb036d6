import type { RefObject } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { StageContext } from "./stage";

/** From Hebrew to Myanmar, Khmer, and the presentation forms: their letters join, or stack marks above and below. */
const joinedOrStacked = /[\u0590-\u109f\u1780-\u17ff\ufb1d-\ufdff\ufe70-\ufefc]/;
/** Chinese, Japanese, Korean and emoji: each fills its square, so none can be set tighter. */
export const square = /[\u2e80-\ud7ff\uf900-\ufaff\u{1f000}-\u{3ffff}]/gu;

/** Calls `fit` whenever the box, its words, the stage or the fonts have changed. Without `text`, it reads the box. */
export function useFitting(box: RefObject<HTMLElement>, fit: (box: HTMLElement) => void, text?: string): void {
  const { look } = useContext(StageContext);
  const fitted = useRef("");
  const latest = useRef({ fit, refit });
  latest.current = { fit, refit };
  useLayoutEffect(refit);
  // A box can change with its neighbours, while its own component has no reason to be drawn again.
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => latest.current.refit());
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, [box]);

  function refit() {
    const element = box.current;
    if (!element) return;
    const { fontSize } = getComputedStyle(element);
    // An icon takes room, and has no text.
    const content = text ?? `${element.textContent} ${element.querySelectorAll("svg").length}`;
    const task = () => [look, element.clientWidth, element.clientHeight, fontSize, content].join();
    if (task() === fitted.current) return;
    fit(element);
    fitted.current = task();
    // Laying the text out is what starts its font loading.
    if (document.fonts.status === "loading") {
      document.fonts.ready.then(() => element.isConnected && latest.current.fit(element));
    }
  }
}

/** The spacing that suits the script of a text. */
export function spacingFor(text: string, box: HTMLElement) {
  if (joinedOrStacked.test(text)) return { letterSpacing: "0", lineHeight: "1.4", fontStyle: "normal" };
  if (text.search(square) >= 0) return { letterSpacing: "0", lineHeight: "", fontStyle: "normal" };
  // Spacing is inherited as a length, and would crowd the letters as they get smaller.
  const { fontSize, letterSpacing } = getComputedStyle(box);
  const ems = (Number.parseFloat(letterSpacing) || 0) / Number.parseFloat(fontSize);
  return { letterSpacing: `${ems}em`, lineHeight: "", fontStyle: "" };
}

/** Gives words the largest size from `least` up to their box's own at which they fit, and says whether they do. */
export function shrink(words: HTMLElement, box: HTMLElement, least: number): boolean {
  const fullSize = Math.round(Number.parseFloat(getComputedStyle(box).fontSize));
  const fitsAt = (size: number) => {
    words.style.fontSize = `${size}px`;
    return words.offsetHeight <= box.clientHeight && words.scrollWidth <= words.clientWidth;
  };
  words.style.overflowWrap = "normal";
  if (fitsAt(fullSize)) return true;
  let [low, high] = [Math.min(least, fullSize), fullSize];
  // A word is broken across lines only when nothing else will do.
  if (!fitsAt(low)) {
    words.style.overflowWrap = "break-word";
    if (!fitsAt(low)) return false;
  }
  while (low < high) {
    const size = Math.ceil((low + high) / 2);
    if (fitsAt(size)) low = size;
    else high = size - 1;
  }
  return fitsAt(low);
}
