import type { Printables } from "../../../connection/protocol.gen";
import { Qr } from "../../../ui/Qr";
import type { Hunt } from "../definition.gen";
import { Face } from "../face/Face";
import { phrases } from "../phrases/phrases";
import { faceOf } from "../pictures";
import { Rich } from "../Rich";
import styles from "./print.module.css";

/** The villain's letter, with the link and the game code. */
export function Letter({ hunt, printables: { document, qr, link, code } }: { hunt: Hunt; printables: Printables }) {
  const say = phrases[hunt.language];
  const { intro, villain } = hunt.settings;
  return (
    <article class={styles.letter} lang={hunt.language}>
      <Face class={styles.face} face={faceOf(hunt, document.media)} mood="wink" />
      <h1 dir="auto">{intro.title || hunt.name}</h1>
      <Rich text={intro.letter} />
      <p class={styles.signature} dir="auto">
        {villain || say.villain}
      </p>
      <footer>
        <Qr class={styles.qr} code={qr} label={say.scanToPlay} />
        <div>
          <h2>{say.scanToPlay}</h2>
          {code && (
            <p>
              {say.gameCode}: <b dir="auto">{code}</b>
            </p>
          )}
          <small>{link}</small>
        </div>
      </footer>
    </article>
  );
}
