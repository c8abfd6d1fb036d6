import { GalleryHorizontalEnd } from "lucide-preact";
import type { GameShelf } from "../shelves";

export const shelf: GameShelf = {
  kind: "blanks",
  game: "Blanks",
  Icon: GalleryHorizontalEnd,
  noun: "deck",
  heading: "Blanks decks",
  searched: "Names, descriptions, questions and answers",
  files: "Deck folders and zips, JSON Against Humanity, Many Decks, CrCast, CSV, or plain text with a card a line",
  sample: {
    rows: [
      ["Question", "Answer"],
      ["The school trip was ruined by ____.", "a suspicious goose"],
      ["Grandma’s secret ingredient is ____.", "interpretive dance"],
    ],
    caption: "These two columns are enough.",
  },
  template: "Blank deck.csv",
  replacing: "Its cards are replaced. The rest is kept.",
  parts: () => import("./host/library"),
};
