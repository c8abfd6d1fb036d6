import { Armchair, Copy, DoorOpen, MoonStar } from "lucide-preact";
import { useEffect } from "preact/hooks";
import type { Farewell as Reason } from "../connection/connection";
import { Button } from "./Button";
import { Placard } from "./Placard";
import { type Seat, withdrawSeat } from "./seat";
import { backToDoor, goOutside } from "./whereabouts";

interface Props {
  why: Exclude<Reason, "idle">;
  seat: Seat;
  onRetake(): void;
}

/** Why the room sent this page away, and the way forward. */
export function Farewell({ why, seat, onRetake }: Props) {
  useEffect(() => {
    if (why !== "replaced") withdrawSeat(seat);
  }, [why, seat]);

  switch (why) {
    case "replaced":
      return (
        <Placard icon={Copy} title="Playing elsewhere" line="Your seat is open in a newer tab.">
          <Button onClick={onRetake}>Play here instead</Button>
        </Placard>
      );
    case "removed":
      return (
        <Placard icon={DoorOpen} title="Shown out" line="The host has removed you from this game.">
          <Button onClick={() => backToDoor(seat)}>Ask to join again</Button>
        </Placard>
      );
    case "left":
      return (
        <Placard icon={DoorOpen} title="You’ve left" line="Thanks for playing.">
          <Button onClick={() => backToDoor(seat)}>Join again</Button>
        </Placard>
      );
    case "unknown":
      return (
        <Placard icon={Armchair} title="Your seat has moved" line="The host has moved your seat to another phone.">
          <Button onClick={() => backToDoor(seat)}>Join again</Button>
        </Placard>
      );
    case "closed":
      return (
        <Placard icon={MoonStar} title="Good night" line="The host has closed the room. Thanks for playing.">
          <Button onClick={() => goOutside()}>Join another game</Button>
        </Placard>
      );
  }
}
