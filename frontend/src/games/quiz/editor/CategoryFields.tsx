import { Option } from "../../../host/controls/Option";
import type { Category } from "../quiz.gen";
import { pieceAt, putPiece } from "./arrange";
import { BuzzerChoice } from "./BuzzerChoice";
import { useEditing } from "./editing";
import { categoryAt, headingAt } from "./places";
import { Setting } from "./Setting";
import { Writing } from "./Writing";

export function CategoryFields() {
  const editing = useEditing();
  const { board, cursor } = editing;
  const heading = headingAt(board, cursor);
  const category = categoryAt(board, cursor);
  const set = (fields: Partial<Category>, field?: string) =>
    editing.change((changed) => Object.assign(headingAt(changed, cursor), fields), { field });

  function setTwoPart(twoPart: boolean) {
    editing.change(
      (changed) => {
        Object.assign(headingAt(changed, cursor), { twoPart });
        // Putting the clues back drops what they can no longer have.
        putPiece(changed, cursor, pieceAt(changed, cursor));
      },
      { milestone: true },
    );
  }

  return (
    <>
      <Setting above name="Category">
        <Writing
          label="Category"
          placeholder="Its title"
          field="first cat"
          below="catDescription"
          value={heading.title}
          maxLength={1000}
          onValue={(title) => set({ title }, "title")}
          onEnter={() => editing.advance()}
        />
      </Setting>
      <Setting above name="Description">
        <Writing
          label="Description"
          placeholder="Shown when the round begins"
          field="catDescription"
          rows={2}
          value={heading.description}
          maxLength={2000}
          onValue={(description) => set({ description }, "description")}
          onEnter={() => editing.advance()}
        />
      </Setting>
      {category && (
        <>
          <Option
            label="Two-part clues"
            hint="Each clue has two answers, and none is a wager or a Ballpark."
            checked={category.twoPart ?? false}
            onChange={setTwoPart}
          />
          <BuzzerChoice
            follows="the house rules say"
            value={category.buzzerMode}
            onValue={(buzzerMode) => set({ buzzerMode })}
          />
        </>
      )}
    </>
  );
}
