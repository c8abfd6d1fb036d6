import { SquareTerminal } from "lucide-preact";
import { Button } from "../../../host/controls/Button";
import { openDialog } from "../../../host/dialogs";
import { useHosting } from "../../../host/room/hosting";
import { useSession } from "../../../host/session";
import { Item } from "../../../host/settings/Item";

/** How a terminal joins, or where to let them. */
export function TerminalInvitation() {
  const { room } = useHosting();
  const { owner } = useSession();
  const ssh = room.invite?.ssh;
  if (!ssh && !owner) return null;
  return (
    <ul>
      <Item
        icon={<SquareTerminal />}
        title="From a terminal"
        detail={ssh ? `${ssh} join ${room.code}` : "Off. Guests and programs can also play over SSH."}
      >
        {owner && <Button onClick={openDialog("terminals")}>{ssh ? "Change…" : "Switch on…"}</Button>}
      </Item>
    </ul>
  );
}
