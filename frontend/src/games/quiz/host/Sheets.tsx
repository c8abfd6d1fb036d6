import { Dialog } from "../../../host/controls/Dialog";
import { dialog } from "../../../host/dialogs";
import { Claims } from "../../../host/room/Claims";
import { Waiting } from "../../../host/room/Waiting";
import { PlayerDialog } from "./PlayerDialog";
import { Players } from "./Players";
import type { Running } from "./running";
import { SettingsDialog } from "./SettingsDialog";
import { ShortcutsDialog } from "./ShortcutsDialog";
import { TiebreakDialog } from "./TiebreakDialog";

/** Whichever of the quiz's dialogs is open. */
export function Sheets({ quiz }: { quiz: Running }) {
  const { sheet, open, view } = quiz;
  const player = typeof sheet === "object" && view.contestants.find(({ seat }) => seat === sheet.seat);
  return (
    <>
      {sheet === "settings" && <SettingsDialog quiz={quiz} />}
      {sheet === "tiebreak" && <TiebreakDialog quiz={quiz} />}
      {sheet === "players" && (
        <Dialog title="Choose a player" width={420} onClose={() => open()}>
          <Claims />
          <Waiting />
          <Players quiz={quiz} />
        </Dialog>
      )}
      {player && <PlayerDialog key={player.seat} quiz={quiz} player={player} />}
      {dialog.value === "shortcuts" && <ShortcutsDialog />}
    </>
  );
}
