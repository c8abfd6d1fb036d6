import { BookOpen } from "lucide-preact";
import { Dialog } from "../../../host/controls/Dialog";
import { dialog } from "../../../host/dialogs";
import { RecapDialog } from "../../../host/history/RecapDialog";
import { Claims } from "../../../host/room/Claims";
import { useHosting } from "../../../host/room/hosting";
import { SeatControls } from "../../../host/room/SeatControls";
import { type Shortcuts, ShortcutsDialog } from "../../../host/room/ShortcutsDialog";
import { Waiting } from "../../../host/room/Waiting";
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
  const { desk } = useHosting();
  const guest = typeof sheet === "object" && desk.seats.find(({ seat }) => seat === sheet.seat);
  const close = () => open();
  return (
    <>
      {sheet === "recap" && <RecapDialog id={desk.game} onClose={close} />}
      {sheet === "settings" && view.setup && (
        <Dialog title="Before the game" onClose={close}>
          <Setup game={game} setup={view.setup} />
        </Dialog>
      )}
      {sheet === "rules" && (
        <Dialog title="How to play" subtitle="Every phone has this too" icon={<BookOpen />} onClose={close}>
          {ruleSheet(view.tv).map(({ title, text }) => (
            <p key={title}>
              <b>{title}</b>
              <br />
              {text}
            </p>
          ))}
        </Dialog>
      )}
      {sheet === "players" && (
        <Dialog title="Choose a player" width={420} onClose={close}>
          <Claims />
          <Waiting />
          <Players game={game} />
        </Dialog>
      )}
      {guest && (
        <Dialog key={guest.seat} title={guest.name} width={420} onClose={close}>
          <SeatControls guest={guest} keyless onDone={close} />
        </Dialog>
      )}
      {dialog.value === "shortcuts" && <ShortcutsDialog ofGame={shortcuts} />}
    </>
  );
}
