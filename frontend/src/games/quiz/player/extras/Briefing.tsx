import { KeyRound } from "lucide-preact";
import { useAnnouncement } from "../../../../player/announcements";
import { extrasInPlay } from "../../extras";
import type { Extras } from "../../quiz.gen";
import styles from "./Briefing.module.css";

/** What is switched on in this round. */
export function Briefing({ on }: { on: Extras }) {
  const extras = extrasInPlay(on);
  useAnnouncement("House rules", ...extras.map(({ name, line }) => `${name}: ${line}`));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it on a small screen.
    <section class={styles.briefing} aria-label="House rules" tabIndex={0}>
      <h1>House rules</h1>
      <dl>
        {extras.map(({ extra, name, line }) => (
          <div key={extra}>
            <dt>{name}</dt>
            <dd>{line}</dd>
          </div>
        ))}
      </dl>
      <p>
        <KeyRound /> Your secrets are behind the key, top right.
      </p>
    </section>
  );
}
