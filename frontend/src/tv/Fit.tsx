import { type ComponentChildren, h } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { classes } from "../ui/classes";
import styles from "./Fit.module.css";

const smallestSize = 6;
/** A long word is broken across lines only if it would not be whole at this size, or at half its full one. */
const readableSize = 22;

interface Props {
  as?: "span" | "p" | "h1" | "h2";
  /** Gives the box, which needs a height and no padding, and the largest font size. */
  class?: string;
  children: ComponentChildren;
}

/** Text at the largest size at which all of it is inside its box. */
export function Fit({ as = "span", class: extra, children }: Props) {
  const words = useRef<HTMLSpanElement>(null);
  const fitted = useRef("");
  useLayoutEffect(() => {
    const text = words.current;
    const box = text?.parentElement;
    if (!text || !box) return;
    const task = [box.clientWidth, box.clientHeight, getComputedStyle(box).fontSize, text.textContent].join();
    if (task === fitted.current) return;
    fitted.current = task;
    shrink(text, box);
    // Laying the text out is what starts its font loading.
    if (document.fonts.status === "loading") document.fonts.ready.then(() => text.isConnected && shrink(text, box));
  });
  return h(
    as,
    { class: classes(styles.box, extra) },
    <span ref={words} class={styles.words} dir="auto">
      {children}
    </span>,
  );
}

function shrink(text: HTMLElement, box: HTMLElement): void {
  const { fontSize, letterSpacing } = getComputedStyle(box);
  const fullSize = Math.round(Number.parseFloat(fontSize));
  // Spacing is inherited as a length, and would crowd the letters as they get smaller.
  text.style.letterSpacing = `${(Number.parseFloat(letterSpacing) || 0) / fullSize}em`;
  const fitsAt = (size: number) => {
    text.style.fontSize = `${size}px`;
    return text.offsetHeight <= box.clientHeight && text.scrollWidth <= text.clientWidth;
  };
  text.style.overflowWrap = "normal";
  if (fitsAt(fullSize)) return;
  if (!fitsAt(Math.min(readableSize, fullSize / 2))) text.style.overflowWrap = "break-word";
  let [low, high] = [smallestSize, fullSize];
  while (low < high) {
    const size = Math.ceil((low + high) / 2);
    if (fitsAt(size)) low = size;
    else high = size - 1;
  }
  text.style.fontSize = `${low}px`;
}
