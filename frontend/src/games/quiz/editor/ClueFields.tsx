import { Option } from "../../../host/controls/Option";
import { Segments } from "../../../host/controls/Segments";
import { BuzzerChoice } from "./BuzzerChoice";
import { readTarget, targetIn } from "./ballpark";
import { useEditing } from "./editing";
import { Figure, upTo } from "./Figure";
import { PartFields } from "./PartFields";
import { categoryAt, clueAt, wordsOf } from "./places";
import { Setting } from "./Setting";
import { SideFields } from "./SideFields";

const ways = [
  ["standard", "Standard"],
  ["wager", "Wager"],
  ["ballpark", "Ballpark"],
] as const;

export function ClueFields() {
  const editing = useEditing();
  const { board, cursor } = editing;
  const clue = clueAt(board, cursor);
  const category = categoryAt(board, cursor);
  const way = clue.ballpark !== undefined ? "ballpark" : clue.wager ? "wager" : "standard";
  const playAs = (chosen: typeof way) =>
    editing.setClue({
      wager: chosen === "wager" || undefined,
      ballpark: chosen === "ballpark" ? targetIn(wordsOf(clue.answer)) : undefined,
      everyone: undefined,
    });

  return (
    <>
      <SideFields name="question" onEnter={() => editing.focus(category?.twoPart ? "partA" : "correctResponse")} />
      {category?.twoPart && <PartFields />}
      <SideFields name="answer" onEnter={() => editing.advance()} />
      {category && !category.twoPart && (
        <Setting name="Played as">
          <Segments small label="Played as" options={ways} value={way} onValue={playAs} />
        </Setting>
      )}
      {way === "ballpark" && (
        <Setting name="Target">
          <Figure
            label="Target"
            field="ballpark"
            placeholder="0"
            value={clue.ballpark || undefined}
            read={readTarget}
            write={(target) => target.toLocaleString("en-US", { maximumFractionDigits: 20 })}
            onValue={(target = 0) => editing.setClue({ ballpark: target }, "ballpark")}
            onEnter={() => editing.advance()}
          />
          <small>The closest guess wins.</small>
        </Setting>
      )}
      {category && way === "standard" && (
        <Option
          label="Everyone answers"
          hint="No race: all type on their phones, and a miss costs nothing."
          checked={clue.everyone ?? false}
          onChange={(on) => editing.setClue({ everyone: on || undefined })}
        />
      )}
      {category && (
        <>
          <BuzzerChoice
            follows="in its category"
            value={clue.buzzerMode}
            onValue={(buzzerMode) => editing.setClue({ buzzerMode })}
          />
          <Setting name="Value">
            <Figure
              label="Value"
              field="customValue"
              placeholder={`${editing.usualValue(cursor)}, as its row`}
              value={clue.customValue}
              read={upTo(9999)}
              onValue={(customValue) => editing.setClue({ customValue }, "value")}
              onEnter={() => editing.advance()}
            />
          </Setting>
        </>
      )}
    </>
  );
}
