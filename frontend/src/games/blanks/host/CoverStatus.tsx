import { Puzzle, TriangleAlert } from "lucide-preact";
import { wholeLibrary } from "../../../host/library/listing";
import { Readiness } from "../../../host/library/Readiness";
import { counted, isolated, listed } from "../../../ui/words";
import type { Count, Outline } from "../deck.gen";
import styles from "./CoverStatus.module.css";
import { variantsIn } from "./variants";

const namesShown = 3;

/** Whether a deck is ready to play, and with what. */
export function CoverStatus({ outline }: { outline: unknown }) {
  const { unplayable, missing, extends: keys = [] } = outline as Outline;
  const variants = keys.length > 0 ? variantsIn(wholeLibrary.value) : undefined;
  const names = keys.flatMap((key) => variants?.get(key) ?? []).map(isolated);
  const warnings = [
    variants && names.length === 0 && "Its variant is not in the library",
    missing && `Limited: ${shortfall(missing)} short`,
    unplayable && `${counted(unplayable, "card")} cannot be played`,
  ].filter((warning) => typeof warning === "string");
  return (
    <>
      {!variants && warnings.length === 0 && <Readiness />}
      {names.length > 0 && (
        <span class={styles.line}>
          <Puzzle /> Goes with {listed(names.slice(0, namesShown), names.length)}
        </span>
      )}
      {warnings.map((warning) => (
        <span key={warning} class={styles.warning}>
          <TriangleAlert /> {warning}
        </span>
      ))}
    </>
  );
}

function shortfall({ questions, answers }: Count): string {
  return listed([
    ...(questions ? [counted(questions, "question")] : []),
    ...(answers ? [counted(answers, "answer")] : []),
  ]);
}
