import { Figures } from "../../../host/imports/Figures";
import { counted } from "../../../ui/words";
import type { Counts, Preview } from "../quiz.gen";

/** What all the boards of a file come to. */
export function Totals({ file }: { file: Preview }) {
  const figure = (name: keyof Counts, one: string, many = `${one}s`) => {
    const count = totalOf(file, name);
    return (
      <li>
        <b>{count}</b> {count === 1 ? one : many}
      </li>
    );
  };
  const [media, wanted] = [totalOf(file, "media"), totalOf(file, "mediaWanted")];
  return (
    <Figures>
      {file.more && (
        <li>
          <b>{file.more.length + 1}</b> boards
        </li>
      )}
      {figure("rounds", "round")}
      {figure("categories", "category", "categories")}
      {figure("clues", "clue")}
      {figure("finals", "Final")}
      {figure("wagers", "wager clue")}
      {media < wanted ? (
        <li>
          <b>
            {media} <small>of {wanted}</small>
          </b>{" "}
          media files
        </li>
      ) : (
        figure("media", "media file")
      )}
    </Figures>
  );
}

export function totalOf(file: Preview, name: keyof Counts): number {
  return [file, ...(file.more ?? [])].reduce((sum, board) => sum + board.counts[name], 0);
}

export function describePreview(preview: unknown): string {
  const file = preview as Preview;
  const clues = totalOf(file, "clues");
  if (file.more) return `${counted(clues, "clue")} on ${file.more.length + 1} boards`;
  return clues > 0 ? counted(clues, "clue") : "the board";
}
