import { useState } from "preact/hooks";
import { Section } from "../../../host/controls/Section";
import { Select } from "../../../host/controls/Select";
import type { Preview } from "../quiz.gen";
import { ClueTable } from "./ClueTable";
import styles from "./NewBoards.module.css";
import { RoundShape } from "./RoundShape";

interface Props {
  file: Preview;
  /** The first board's. The others are numbered after it. */
  name: string;
  /** It has only half of the dialog's width. */
  narrow: boolean;
  uncovered: boolean;
}

/** The boards that a file makes, one at a time, since a long list of clues makes dozens. */
export function NewBoards({ file, name, narrow, uncovered }: Props) {
  const boards = [file, ...(file.more ?? [])];
  const [picked, setPicked] = useState(0);
  const shown = picked < boards.length ? picked : 0;
  const { rounds = [], finals = [] } = boards[shown] ?? file;
  const warnings = file.warnings?.filter(({ board = 0 }) => board === shown) ?? [];
  const small = narrow && rounds.length > 1;

  const several = boards.length > 1;
  const options = boards.map((_, at) => ({ value: `${at}`, label: at === 0 ? name : `${name} (${at + 1})` }));
  const picker = several && (
    <Select label="Board" class={styles.picker} options={options} value={`${shown}`} onValue={(at) => setPicked(+at)} />
  );
  return (
    <Section
      title={several ? `Board ${shown + 1} of ${boards.length}` : "The board"}
      aside={picker}
      class={styles.boards}
    >
      <div class={styles.scroller}>
        {uncovered ? (
          <ClueTable clues={[...rounds.flatMap((round) => round.clues), ...finals]} />
        ) : (
          <>
            <div class={styles.rounds} data-small={small}>
              {rounds.map((round) => (
                <RoundShape key={round.round} round={round} warnings={warnings} small={small} />
              ))}
            </div>
            {finals.length > 0 && (
              <p>
                <b>The Final:</b> {finals.map((final) => final.category).join(" and ")}
              </p>
            )}
          </>
        )}
      </div>
    </Section>
  );
}
