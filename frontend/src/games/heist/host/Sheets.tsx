import type { Shortcuts } from "../../../host/room/ShortcutsDialog";
import { TableSheets } from "../../../host/room/TableSheets";
import { ruleSheet } from "../ruleSheet";
import { Bots } from "./Bots";
import { Players } from "./Players";
import type { Running } from "./running";

const shortcuts: Shortcuts = [
  ["Space", "Start the game, or resume it"],
  ["M", "Move on, as the clock would"],
  ["H", "In the lobby, with this screen as the TV: add bots"],
  ["S", "Players: names, bots, and who watches"],
  ["G  R", "At the end: play again; the recap"],
];

export function Sheets({ game }: { game: Running }) {
  return (
    <TableSheets
      sheet={game.sheet}
      rules={ruleSheet(game.view.tv)}
      shortcuts={shortcuts}
      setup={game.view.setup && <Bots game={game} />}
      players={<Players game={game} />}
      onClose={() => game.open()}
    />
  );
}
