import { DoorOpen } from "lucide-preact";
import { useSend } from "../../connection/context";
import type { Commands } from "../../connection/protocol.gen";
import { Confirmation } from "./Confirmation";

/** Asks before a seat is given up. `line` says what that costs. */
export function Leaving({ line, onStay }: { line: string; onStay(): void }) {
  const send = useSend<Commands>();
  return (
    <Confirmation
      icon={DoorOpen}
      title="Leave the game?"
      line={line}
      no="Stay"
      yes="Leave"
      onNo={onStay}
      onYes={() => send("room.leave", {})}
    />
  );
}
