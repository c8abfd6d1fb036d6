import { dialog, openDialog } from "../../../host/dialogs";
import { useDesktopEvents } from "../../../host/events";
import { useKeys } from "../../../host/keys";
import { type Shortcuts, ShortcutsDialog } from "../../../host/room/ShortcutsDialog";
import { useSteering } from "./steering";

const shortcuts: Shortcuts = [
  ["P", "Pause this team’s clock, or resume it"],
  ["[ ]", "Look at the team before, or the next"],
];

/** The console's keys, and their list. P only pauses and resumes: a slip of the hand must not start a team. */
export function Keys({ onLook }: { onLook(team: string): void }) {
  const { view, team, send, hands } = useSteering();
  const { teams } = view.tv;
  const { state } = team.clock;
  const what = state === "running" ? "paused" : state === "paused" && "resumed";
  const look = (step: number) => () => onLook((teams.at((teams.indexOf(team) + step) % teams.length) ?? team).id);
  useKeys({
    p: hands && what && (() => send("steerClock", { team: team.id, what })),
    "[": look(-1),
    "]": look(1),
    "?": openDialog("shortcuts"),
  });
  useDesktopEvents({ shortcuts: openDialog("shortcuts") });
  return dialog.value === "shortcuts" ? <ShortcutsDialog ofGame={shortcuts} alone /> : null;
}
