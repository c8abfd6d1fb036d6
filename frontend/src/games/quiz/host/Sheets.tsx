import { Dialog } from "../../../host/controls/Dialog";
import { dialog } from "../../../host/dialogs";
import { RecapDialog } from "../../../host/history/RecapDialog";
import { Claims } from "../../../host/room/Claims";
import { useHosting } from "../../../host/room/hosting";
import { ShortcutsDialog } from "../../../host/room/ShortcutsDialog";
import { Waiting } from "../../../host/room/Waiting";
import { SecretsDialog } from "./extras/SecretsDialog";
import { YouTubeCheck } from "./media/YouTubeCheck";
import { PlayerDialog } from "./PlayerDialog";
import { Players } from "./Players";
import type { Running } from "./running";
import { SettingsDialog } from "./SettingsDialog";
import { shortcuts } from "./shortcuts";
import { TiebreakDialog } from "./TiebreakDialog";
import { LineupDialog } from "./teams/LineupDialog";
import { MemberDialog } from "./teams/MemberDialog";
import { Requests } from "./teams/Requests";
import { JudgingDialog } from "./typed/JudgingDialog";

/** Whichever of the quiz's dialogs is open. */
export function Sheets({ quiz }: { quiz: Running }) {
  const { sheet, open, view } = quiz;
  const player = typeof sheet === "object" && view.contestants.find(({ seat }) => seat === sheet.seat);
  const member = typeof sheet === "object" && view.members?.find(({ seat }) => seat === sheet.seat);
  const { desk } = useHosting();
  return (
    <>
      {sheet === "lineup" && <LineupDialog quiz={quiz} />}
      {sheet === "recap" && <RecapDialog id={desk.game} onClose={() => open()} />}
      {sheet === "youTube" && <YouTubeCheck clips={view.youTube ?? []} onClose={() => open()} />}
      {member && <MemberDialog key={member.seat} quiz={quiz} member={member} />}
      {sheet === "settings" && <SettingsDialog quiz={quiz} />}
      {sheet === "secrets" && <SecretsDialog quiz={quiz} />}
      {sheet === "judging" && <JudgingDialog quiz={quiz} />}
      {sheet === "tiebreak" && <TiebreakDialog quiz={quiz} />}
      {sheet === "players" && (
        <Dialog title="Choose a player" width={420} onClose={() => open()}>
          <Claims />
          <Waiting />
          <Requests quiz={quiz} />
          <Players quiz={quiz} />
        </Dialog>
      )}
      {player && <PlayerDialog key={player.seat} quiz={quiz} player={player} />}
      {dialog.value === "shortcuts" && <ShortcutsDialog ofGame={shortcuts} />}
    </>
  );
}
