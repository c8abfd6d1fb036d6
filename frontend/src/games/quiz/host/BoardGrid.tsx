import { Gem, Play, X } from "lucide-preact";
import { ask } from "../../../host/controls/Question";
import { Section } from "../../../host/controls/Section";
import { Portrait } from "../../../ui/Portrait";
import type { Column, Tile } from "../quiz.gen";
import styles from "./BoardGrid.module.css";
import type { Running } from "./running";
import { sameSlot } from "./slots";

/** The round's board. A fresh clue is picked, and a played one can be put back. */
export function BoardGrid({ quiz, grid }: { quiz: Running; grid: Column[] }) {
  const { picker } = quiz.view.tv;
  const rows = 1 + Math.max(...grid.flatMap(({ tiles }) => tiles.map(({ slot }) => slot.row)));
  return (
    <Section title="Board" aside={picker && `${picker.name}’s pick`} class={styles.board}>
      <div class={styles.grid} style={{ "--rows": `${rows}` }}>
        {grid.map(({ title, tiles }) => (
          <div key={tiles[0]?.slot.column}>
            <h4 dir="auto" title={title} style={{ "--letters": `${longestWord(title)}` }}>
              {title}
            </h4>
            {tiles.map((tile) => (
              <BoardTile key={tile.slot.row} quiz={quiz} category={title} tile={tile} />
            ))}
          </div>
        ))}
      </div>
    </Section>
  );
}

function longestWord(text: string): number {
  return Math.max(...text.split(/[\s-]/).map((word) => word.length));
}

function BoardTile({ quiz, category, tile }: { quiz: Running; category: string; tile: Tile }) {
  const { view, cursor, pick, send } = quiz;
  const { slot, value, played, winner } = tile;
  const name = `${category} ${value}`;
  const current = sameSlot(slot, view.tv.clue?.slot);
  const wager = view.wagerClues?.some((other) => sameSlot(other, slot));
  const mayPutBack = view.putBack?.some((other) => sameSlot(other, slot));

  async function putBack() {
    const text = "It can then be picked again. Whatever it won or cost is given back.";
    if (await ask({ title: `Put ${name} back?`, text, yes: "Put it back" })) await send("putBack", { slot });
  }

  return (
    <button
      type="button"
      class={styles.tile}
      style={{ gridRow: slot.row + 2 }}
      data-state={played ? "played" : current ? "current" : "fresh"}
      data-cursor={sameSlot(slot, cursor)}
      aria-label={mayPutBack ? `Put back ${name}` : name}
      title={mayPutBack ? "Put this clue back" : wager ? "Wager clue" : undefined}
      disabled={!mayPutBack && (played || !view.can.pick)}
      onClick={mayPutBack ? putBack : () => pick(slot)}
    >
      {played ? winner ? <Portrait of={winner} size={24} /> : <X /> : value}
      {!played && <span>{current ? <Play fill="currentColor" /> : wager && <Gem />}</span>}
    </button>
  );
}
