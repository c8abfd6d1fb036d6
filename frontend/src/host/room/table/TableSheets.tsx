import { BookOpen } from "lucide-preact";
import { Dialog } from "../../controls/Dialog";
import { dialog } from "../../dialogs";
import { RecapDialog } from "../../history/RecapDialog";
import { Claims } from "../Claims";
import { useHosting } from "../hosting";
import { SeatControls } from "../SeatControls";
import { ShortcutsDialog } from "../ShortcutsDialog";
import { Waiting } from "../Waiting";
import type { RunTable } from "./running";

/** Whichever of the game's dialogs is open. */
export function TableSheets({ table: { sheet, open, rules, shortcuts, setup, players } }: { table: RunTable }) {
  const onClose = () => open();
  const { desk } = useHosting();
  const guest = typeof sheet === "object" && desk.seats.find(({ seat }) => seat === sheet.seat);
  return (
    <>
      {sheet === "recap" && <RecapDialog id={desk.game} onClose={onClose} />}
      {sheet === "settings" && setup && (
        <Dialog title="Before the game" onClose={onClose}>
          {setup.controls}
        </Dialog>
      )}
      {sheet === "rules" && (
        <Dialog title="How to play" subtitle="Every phone has this too" icon={<BookOpen />} onClose={onClose}>
          {rules.map(({ title, text }) => (
            <p key={title}>
              <b>{title}</b>
              <br />
              {text}
            </p>
          ))}
        </Dialog>
      )}
      {sheet === "players" && (
        <Dialog title="Choose a player" width={420} onClose={onClose}>
          <Claims />
          <Waiting />
          {players}
        </Dialog>
      )}
      {guest && (
        <Dialog key={guest.seat} title={guest.name} width={420} onClose={onClose}>
          <SeatControls guest={guest} keyless onDone={onClose} />
        </Dialog>
      )}
      {dialog.value === "shortcuts" && <ShortcutsDialog ofGame={shortcuts} />}
    </>
  );
}
