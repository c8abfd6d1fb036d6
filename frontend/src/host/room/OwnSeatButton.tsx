import { Button } from "../controls/Button";
import { ask } from "../controls/Question";
import { openDialog } from "../dialogs";
import { useHosting } from "./hosting";
import { giveUpSeat, ownSeat } from "./ownSeat";

/** Lets the host play too, or stop. `loss` says what stopping costs once the game has begun. */
export function OwnSeatButton({ loss }: { loss: string }) {
  const { id, room, onStage } = useHosting();

  async function standUp() {
    const question = { title: "Give up your seat?", text: loss, yes: "Give it up", danger: true };
    if (room.stage === "lobby" || (await ask(question))) giveUpSeat(id);
  }

  if (ownSeat(id)) {
    return (
      <Button look="link" onClick={standUp}>
        Give up my seat
      </Button>
    );
  }
  return onStage ? null : (
    <Button look="link" onClick={openDialog("seat")}>
      Play too, on this screen
    </Button>
  );
}
