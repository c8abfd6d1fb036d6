import { Play } from "lucide-preact";
import type { Summary } from "../../connection/protocol.gen";
import { Portrait } from "../../ui/Portrait";
import { Button } from "../controls/Button";
import styles from "./ResumeBanner.module.css";

interface Props {
  game: Summary;
  onResume(): void;
  onDiscard(): void;
}

export function ResumeBanner({ game, onResume, onDiscard }: Props) {
  return (
    <section class={styles.banner} data-theme="night" aria-label={`Unfinished game: ${game.title}`}>
      <div>
        <b>Last played {ago(game.playedAt)}</b>
        <h2 dir="auto">{game.title}</h2>
        <p>{game.line}</p>
      </div>
      <span class={styles.crowd}>
        {game.guests.map((guest) => (
          <Portrait key={guest.seat} of={guest} size={44} />
        ))}
      </span>
      <Button look="bare" onClick={onDiscard}>
        Give up
      </Button>
      <Button big look="primary" onClick={onResume}>
        <Play fill="currentColor" /> Resume game
      </Button>
    </section>
  );
}

function ago(moment: number): string {
  const minutes = Math.round((Date.now() - moment) / 60_000);
  const words = new Intl.RelativeTimeFormat("en", { numeric: "auto" });
  if (minutes < 1) return "just now";
  if (minutes < 60) return words.format(-minutes, "minute");
  if (minutes < 24 * 60) return words.format(-Math.round(minutes / 60), "hour");
  return words.format(-Math.round(minutes / (24 * 60)), "day");
}
