import { Figures } from "../../../../host/imports/Figures";
import type { Preview } from "../../deck.gen";

/** What all the decks of a file come to. */
export function Totals({ file }: { file: Preview }) {
  const figure = (count: number, one: string, many = `${one}s`) => (
    <li>
      <b>{count.toLocaleString("en-US")}</b> {count === 1 ? one : many}
    </li>
  );
  return (
    <Figures>
      {figure(file.decks.length, "deck")}
      {figure(totalOf(file, "questions"), "question")}
      {figure(totalOf(file, "answers"), "answer")}
      {figure(totalOf(file, "unplayable"), "unplayable card")}
    </Figures>
  );
}

export function totalOf(file: Preview, name: "questions" | "answers" | "unplayable"): number {
  return file.decks.reduce((sum, { outline }) => sum + (outline[name] ?? 0), 0);
}
