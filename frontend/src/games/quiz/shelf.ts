import { LayoutGrid } from "lucide-preact";
import type { GameShelf } from "../shelves";

export const shelf: GameShelf = {
  kind: "quiz",
  game: "Quiz Show",
  Icon: LayoutGrid,
  noun: "board",
  heading: "Quiz boards",
  searched: "Names, categories, clues and answers",
  files: "Excel workbooks, CSV, grids, Kahoot sheets, SIGame packs, board files, or a zip with its media",
  sample: {
    rows: [
      ["Category", "Value", "Question", "Answer"],
      ["Rivers", "200", "It flows through Cairo", "The Nile"],
      ["Rivers", "400", "It flows through Paris", "The Seine"],
    ],
    caption: "These four columns are enough.",
  },
  replacing: "Its clues are replaced. Its name and settings are kept.",
  template: "Blank board.csv",
  printout: "Print answer sheet",
  parts: () => import("./host/library"),
};
