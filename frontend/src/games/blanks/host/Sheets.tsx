import type { Shortcuts } from "../../../host/room/ShortcutsDialog";
import { TableSheets } from "../../../host/room/TableSheets";
import { ruleSheet } from "../ruleSheet";
import { Players } from "./Players";
import type { Running } from "./running";
import { Setup } from "./Setup";

const shortcuts: Shortcuts = [
  ["Space", "Start the game, or resume it"],
  ["M", "Move on, as the clock would"],
  ["W", "Stop waiting for a phone that has dropped out"],
  ["H", "In the lobby, with this screen as the TV: the house rules"],
  ["S", "Players: names, and who watches"],
  ["G  R", "At the end: play again; the recap"],
];

/** Whichever of the game's dialogs is open. */
export function Sheets({ game }: { game: Running }) {
  const { sheet, open, view } = game;
  return (
    <TableSheets
      sheet={sheet}
      rules={ruleSheet(view.tv)}
      shortcuts={shortcuts}
      setup={view.setup && <Setup game={game} setup={view.setup} />}
      players={<Players game={game} />}
      onClose={() => open()}
    />
  );
}
