import { useSend } from "../../../connection/context";
import { useAnnouncement } from "../../../player/announcements";
import type { Commands, PickColumn, PlayerView } from "../quiz.gen";
import { Tiles } from "./Tiles";

export function PickBoard({ view: { prompt, currency }, grid }: { view: PlayerView; grid: PickColumn[] }) {
  const send = useSend<Commands>(prompt);
  useAnnouncement("Your pick", "Choose a clue.");
  return <Tiles heading="Your pick" grid={grid} currency={currency} onChoose={(slot) => send("pick", { slot })} />;
}
