import { Pause } from "lucide-preact";
import { Button } from "./Button";
import { Placard } from "./Placard";
import { goOutside } from "./whereabouts";

export function Paused() {
  return (
    <Placard icon={Pause} title="Paused" line="The clocks have stopped. The host will carry on soon.">
      <Button quiet onClick={() => goOutside()}>
        Join a different game
      </Button>
    </Placard>
  );
}
