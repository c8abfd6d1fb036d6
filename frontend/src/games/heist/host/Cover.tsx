import { Readiness } from "../../../host/library/Readiness";
import { lookName } from "../../../ui/look";
import { Picture } from "../art/Picture";
import type { Outline } from "../theme.gen";
import styles from "./Cover.module.css";

/** A theme's suspects in a line-up. */
export function Cover({ outline }: { outline: unknown }) {
  const { look, suspects } = outline as Outline;
  return (
    <span class={styles.cover} data-look={lookName(look)} aria-hidden="true">
      {[...suspects.entries()].map(([card, face]) => (
        <Picture key={card} face={face} card={card} />
      ))}
    </span>
  );
}

export function CoverStatus({ outline }: { outline: unknown }) {
  const { problem, notice } = outline as Outline;
  return (
    <>
      <Readiness problem={problem} />
      {notice && <span dir="auto">{notice}</span>}
    </>
  );
}

export function describe(outline: unknown): string {
  return (outline as Outline).question;
}
