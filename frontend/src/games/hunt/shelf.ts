import { MapPinned } from "lucide-preact";
import type { GameShelf } from "../shelves";

export const shelf: GameShelf = {
  kind: "hunt",
  game: "Hunt",
  Icon: MapPinned,
  noun: "hunt",
  heading: "Treasure hunts",
  searched: "Names, villains, stations and answers",
  files: "A hunt’s JSON or zip, or places from a map as GPX, KML or GeoJSON",
  replacing: "A definition replaces all but its pictures. Places are added as stations.",
  printout: "Printables",
  outing: true,
  parts: () => import("./host/library"),
};
