import { Eye, EyeOff } from "lucide-preact";
import { useState } from "preact/hooks";
import { Button } from "../../../host/controls/Button";
import { Section } from "../../../host/controls/Section";
import { Tip } from "../../../host/controls/Tip";
import { counted } from "../../../ui/words";
import type { Preview as BoardPreview, Counts } from "../quiz.gen";
import { ClueTable } from "./ClueTable";
import styles from "./Preview.module.css";
import { RoundShape } from "./RoundShape";

/** A board as it will be. Its clues stay covered until the host asks, since the screen may be mirrored. */
export function Preview({ preview }: { preview: unknown }) {
  const { counts, warnings = [], rounds = [], finals = [] } = preview as BoardPreview;
  const [uncovered, setUncovered] = useState(false);
  const toggle = (
    <Button onClick={() => setUncovered(!uncovered)}>
      {uncovered ? <EyeOff /> : <Eye />} {uncovered ? "Hide" : "Show"} clues and answers
    </Button>
  );
  return (
    <>
      <ul class={styles.counts}>
        {figures(counts).map(([figure, label]) => (
          <li key={label}>
            <b>{figure}</b> {label}
          </li>
        ))}
      </ul>
      {warnings.length > 0 && (
        <Section title={counted(warnings.length, "warning")} aside="None of them stops the import">
          <div class={styles.warnings}>
            {warnings.map(({ place, message }) => (
              <Tip key={place + message} tone="warn" title={place}>
                {message}
              </Tip>
            ))}
          </div>
        </Section>
      )}
      <Section title="The board" aside={toggle}>
        {uncovered ? (
          <ClueTable clues={[...rounds.flatMap((round) => round.clues), ...finals]} />
        ) : (
          <>
            <div class={styles.rounds}>
              {rounds.map((round) => (
                <RoundShape key={round.round} round={round} warnings={warnings} />
              ))}
            </div>
            {finals.length > 0 && (
              <p>
                <b>The Final:</b> {finals.map((final) => final.category).join(" and ")}
              </p>
            )}
          </>
        )}
      </Section>
    </>
  );
}

function figures({ rounds, categories, clues, finals, wagers, media, mediaWanted }: Counts): [string, string][] {
  const figure = (count: number, one: string, many = `${one}s`): [string, string] => [
    `${count}`,
    count === 1 ? one : many,
  ];
  return [
    figure(rounds, "round"),
    figure(categories, "category", "categories"),
    figure(clues, "clue"),
    figure(finals, "Final"),
    figure(wagers, "wager clue"),
    media < mediaWanted ? [`${media} of ${mediaWanted}`, "media files"] : figure(media, "media file"),
  ];
}

export function describePreview(preview: unknown): string {
  const { clues } = (preview as BoardPreview).counts;
  return clues > 0 ? counted(clues, "clue") : "the board";
}
