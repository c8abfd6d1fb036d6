import { Play } from "lucide-preact";
import type { Summary } from "../../connection/protocol.gen";
import { Portrait } from "../../ui/Portrait";
import { Button } from "../controls/Button";
import { ago } from "./ago";
import styles from "./ResumeBanner.module.css";

interface Props {
  game: Summary;
  onResume(): void;
  onDiscard(): void;
}

export function ResumeBanner({ game, onResume, onDiscard }: Props) {
  const over = game.stage === "over";
  const waiting = game.company && game.stage !== "playing";
  return (
    <section
      class={styles.banner}
      data-theme="night"
      aria-label={`${over ? "Open room" : "Unfinished game"}: ${game.title}`}
    >
      <div>
        <b>{waiting ? "Your guests are still seated: press Play on any game" : `Last played ${ago(game.playedAt)}`}</b>
        <h2 dir="auto">{game.title}</h2>
        <p>{game.line}</p>
      </div>
      <span class={styles.crowd}>
        {game.guests.map((guest) => (
          <Portrait key={guest.seat} of={guest} size={44} />
        ))}
      </span>
      <Button look="bare" onClick={onDiscard}>
        {over ? "Close the room" : "Give up"}
      </Button>
      {over ? (
        <Button big onClick={onResume}>
          Back to the room
        </Button>
      ) : (
        <Button big look="primary" onClick={onResume}>
          <Play fill="currentColor" /> Resume game
        </Button>
      )}
    </section>
  );
}
