import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { classes } from "../ui/classes";
import fit from "./Fit.module.css";
import { shrink, spacingFor, useFitting } from "./fitting";
import styles from "./Passage.module.css";
import { longestPage, paginate, readingTime } from "./pages";

/** Kept free under a page, for its number. */
const folioHeight = 40;

interface Props {
  text: string;
  /** Gives the box, which needs a height and no padding, the largest font size, and as `--least` the smallest. */
  class?: string;
}

interface Setting {
  pages: string[];
  style?: JSX.CSSProperties;
  dir?: "ltr" | "rtl";
}

/** Words that must all be read: as large as they fit, or else in pages that turn by themselves and go round. */
export function Passage({ text, class: extra }: Props) {
  const box = useRef<HTMLDivElement>(null);
  const [{ pages, style, dir }, setSetting] = useState<Setting>({ pages: [] });
  const [turned, setTurned] = useState({ book: "", times: 0 });
  useFitting(box, (element) => setSetting(typeset(text, element)), text);

  // Other words, or the same ones split another way, start again from the top.
  const book = `${pages.length} ${pages[0]}`;
  const times = turned.book === book ? turned.times : 0;
  const place = times % pages.length;
  const page = pages[place] ?? "";
  return (
    <div ref={box} class={classes(fit.box, styles.passage, extra)}>
      <p class={fit.words} style={style} dir={dir}>
        {page}
      </p>
      {pages.length > 1 && (
        <p class={styles.folio}>
          {/* The gauge is the page's clock, so whatever pauses animations holds the page too. */}
          <span class={styles.gauge}>
            <i
              key={`${times} ${book}`}
              style={{ animationDuration: `${readingTime(page)}ms` }}
              onAnimationEnd={() => setTurned({ book, times: times + 1 })}
            />
          </span>
          {place + 1} / {pages.length}
        </p>
      )}
    </div>
  );
}

function typeset(text: string, box: HTMLElement): Setting {
  const least = Number.parseFloat(getComputedStyle(box).getPropertyValue("--least")) || 48;
  const spacing = spacingFor(text, box);
  const proof = document.createElement("p");
  proof.className = classes(styles.proof);
  proof.dir = "auto";
  proof.textContent = text.slice(0, longestPage);
  Object.assign(proof.style, spacing);
  box.appendChild(proof);

  // A paragraph keeps its direction from page to page, and each of several finds its own.
  const unicodeBidi = text.includes("\n") ? "plaintext" : "";
  const dir = getComputedStyle(proof).direction === "rtl" ? "rtl" : "ltr";
  const whole = shrink(proof, box, least) && text.length <= longestPage;
  const pages = whole
    ? [text]
    : paginate(text, (page) => {
        proof.textContent = page;
        return proof.offsetHeight <= box.clientHeight - folioHeight;
      });
  const { fontSize, overflowWrap } = proof.style;
  proof.remove();
  return {
    pages,
    dir,
    style: { ...spacing, unicodeBidi, fontSize, overflowWrap, marginBottom: whole ? 0 : folioHeight },
  };
}
