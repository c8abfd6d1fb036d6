import { Play } from "lucide-preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { browserMemory } from "../../connection/memory";
import type { Entry, Past, Summary } from "../../connection/protocol.gen";
import { classes } from "../../ui/classes";
import { Button } from "../controls/Button";
import { useFetched } from "../fetched";
import banner from "./ResumeBanner.module.css";
import styles from "./Welcome.module.css";

const sample = "bundled-house-quiz.csv";
const dismissedKey = "library.welcomed";

interface Props {
  entries: Entry[];
  onPlay(entry: Entry): void;
  onRehearse(entry: Entry): void;
}

/** Shows a host who has no board or game of their own yet how a night goes, and starts one. */
export function Welcome({ entries, onPlay, onRehearse }: Props) {
  const [dismissed, setDismissed] = useState(browserMemory.get(dismissedKey) !== undefined);
  const board = entries.find(({ id }) => id === sample);
  if (dismissed || !board || entries.some(({ id }) => !id.startsWith("bundled-"))) return null;

  function dismiss() {
    browserMemory.set(dismissedKey, "yes");
    setDismissed(true);
  }

  return <FirstNight onPlay={() => onPlay(board)} onRehearse={() => onRehearse(board)} onDismiss={dismiss} />;
}

function FirstNight({ onPlay, onRehearse, onDismiss }: Record<"onPlay" | "onRehearse" | "onDismiss", () => void>) {
  const [played] = useFetched<Past[]>("/api/history");
  const [unfinished] = useFetched<Summary[]>("/api/rooms");
  // It is drawn before these are known, so that it does not push the boards from under a newcomer's pointer.
  const experienced = Boolean(played?.length || unfinished?.length);
  useLayoutEffect(() => {
    if (experienced) onDismiss();
  }, [experienced, onDismiss]);
  return (
    <section class={classes(banner.banner, styles.welcome)} data-theme="night" aria-label="Your first game">
      <div>
        <h2>Your first game is a minute away</h2>
        <ol>
          <li>Open a board</li>
          <li>Guests scan the code, on your Wi-Fi</li>
          <li>Press Space to begin</li>
        </ol>
      </div>
      <Button look="bare" onClick={onDismiss}>
        No, thanks
      </Button>
      <Button big onClick={onRehearse}>
        Try it alone
      </Button>
      <Button big look="primary" onClick={onPlay}>
        <Play fill="currentColor" /> Try a sample game
      </Button>
    </section>
  );
}
