import { RotateCcw, VolumeX } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Finale as Show } from "../../hunt.gen";
import { Button } from "../Button";
import { usePlay } from "../play";
import { useLaughter } from "./laughter";
import { Takeover } from "./Takeover";
import { Treasure } from "./Treasure";

interface Props {
  finale: Show;
  /** Whether this phone has seen it to its end before. */
  watched: boolean;
  onWatched(): void;
}

/** The show after the password. The villain laughs from the takeover on, until the players stop it. */
export function Finale({ finale, watched, onWatched }: Props) {
  const { say } = usePlay();
  const [showing, setShowing] = useState(!watched);
  const [laughing, setLaughing] = useState(false);
  useLaughter(laughing, finale.laugh);

  function end() {
    setShowing(false);
    onWatched();
  }

  if (showing) return <Takeover finale={finale} onLaugh={() => setLaughing(true)} onEnd={end} />;
  return (
    <Treasure finale={finale}>
      {laughing ? (
        <Button main onClick={() => setLaughing(false)}>
          <VolumeX /> {say.hush}
        </Button>
      ) : (
        <Button onClick={() => setShowing(true)}>
          <RotateCcw /> {say.again}
        </Button>
      )}
    </Treasure>
  );
}
