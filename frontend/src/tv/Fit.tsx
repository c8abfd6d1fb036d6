import { type ComponentChildren, h } from "preact";
import { useRef } from "preact/hooks";
import { classes } from "../ui/classes";
import styles from "./Fit.module.css";
import { shrink, spacingFor, useFitting } from "./fitting";

const smallestSize = 18;

interface Props {
  as?: "span" | "p" | "h1" | "h2";
  /** Gives the box, which needs a height and no padding, and the largest font size. */
  class?: string;
  children: ComponentChildren;
}

/** A label at the largest size at which all of it is inside its box. One that would be unreadable is cut short. */
export function Fit({ as = "span", class: extra, children }: Props) {
  const box = useRef<HTMLElement>(null);
  useFitting(box, fit);
  return h(
    as,
    { ref: box, class: classes(styles.box, extra) },
    <span class={styles.words} dir="auto">
      {children}
    </span>,
  );
}

function fit(box: HTMLElement): void {
  const words = box.firstElementChild;
  if (!(words instanceof HTMLElement)) return;
  words.removeAttribute("data-cut");
  Object.assign(words.style, spacingFor(words.textContent ?? "", box));
  if (shrink(words, box, smallestSize)) return;
  const lines = Math.floor(box.clientHeight / Number.parseFloat(getComputedStyle(words).lineHeight));
  words.style.setProperty("--lines", `${lines || 1}`);
  words.setAttribute("data-cut", "");
}
