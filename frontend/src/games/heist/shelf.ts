import { Fingerprint } from "lucide-preact";
import type { GameShelf } from "../shelves";

export const shelf: GameShelf = {
  kind: "heist",
  game: "Heist",
  Icon: Fingerprint,
  noun: "theme",
  heading: "Heist themes",
  searched: "Names, suspects, weapons and rooms",
  files: "A theme file that Parlor exported, or one written like it",
  replacing: "All but its name is replaced.",
  parts: () => import("./host/library"),
};
