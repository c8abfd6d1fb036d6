import { Dices, Minus, Plus } from "lucide-preact";
import { Button } from "../../../host/controls/Button";
import { inform } from "../../../ui/notices";
import { counted } from "../../../ui/words";
import type { Board } from "../quiz.gen";
import { scatterWagers } from "./arrange";
import { useEditing } from "./editing";
import { clueAt, finalRound, isWritten, placesOf, roundNames, roundsOf } from "./places";
import styles from "./RoundBar.module.css";

/** The rounds' tabs, and what can be done to a whole round. */
export function RoundBar() {
  const editing = useEditing();
  const { board, cursor } = editing;
  const written = (round: number) =>
    placesOf(board, round).filter((place) => place.row > 0 && isWritten(clueAt(board, place).question)).length;
  const set = (switches: Partial<Board>) => editing.change((changed) => Object.assign(changed, switches));

  function addRound() {
    set({ thirdRound: true });
    editing.go({ round: 3, column: 1, row: 0 });
  }

  function removeRound() {
    if (written(3) > 0) inform("Round Three is switched off. Its clues come back if you add it again.");
    set({ thirdRound: false });
  }

  function toggleSplit() {
    set({ splitFinal: !board.splitFinal });
    editing.go({ round: finalRound, column: 2, row: 0 });
  }

  function scatter() {
    let hidden = 0;
    editing.change((changed) => {
      hidden = scatterWagers(changed, cursor.round, Math.random);
    });
    inform(hidden > 0 ? `This round now has ${counted(hidden, "wager clue")}.` : "Write some ordinary clues first.");
  }

  return (
    <div class={styles.bar}>
      <nav aria-label="Rounds">
        {roundsOf(board).map((round) => (
          <button
            key={round}
            type="button"
            data-round={round}
            aria-pressed={round === cursor.round}
            onClick={() => editing.go({ round, column: 1, row: 0 })}
          >
            {roundNames[round - 1]} {round !== finalRound && <small>{written(round)}/30</small>}
          </button>
        ))}
      </nav>
      {!board.thirdRound && (
        <Button look="bare" onClick={addRound}>
          <Plus /> Add round
        </Button>
      )}
      {cursor.round === 3 && (
        <Button look="bare" onClick={removeRound}>
          <Minus /> Remove round
        </Button>
      )}
      {cursor.round === finalRound ? (
        <Button look="bare" onClick={toggleSplit}>
          {board.splitFinal ? <Minus /> : <Plus />} {board.splitFinal ? "Play one Final" : "Split the Final"}
        </Button>
      ) : (
        <Button look="bare" onClick={scatter}>
          <Dices /> Scatter wagers
        </Button>
      )}
      <p>
        <kbd>Enter</kbd> edit <kbd>Esc</kbd> back
      </p>
    </div>
  );
}
