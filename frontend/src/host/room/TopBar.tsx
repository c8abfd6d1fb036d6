import { ChevronLeft, Pause, Play, Smartphone, Volume2, VolumeX } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { Button } from "../controls/Button";
import { openDialog } from "../dialogs";
import { useSession } from "../session";
import { useHosting } from "./hosting";
import styles from "./TopBar.module.css";

const stageNames = { lobby: "Lobby", playing: "Live", over: "Finished" };

/** The head of a control panel. The game gives the status line, and buttons of its own. */
export function TopBar({ status, children }: { status: string; children: ComponentChildren }) {
  const { room, desk, togglePause, leave } = useHosting();
  const { paused } = room.clock;
  return (
    <header class={styles.bar}>
      {leave && desk.rehearsal && (
        <Button aria-label="End the rehearsal" onClick={leave}>
          <ChevronLeft /> <span class={styles.wide}>End the rehearsal</span>
        </Button>
      )}
      {leave && !desk.rehearsal && (
        <Button look="bare" aria-label="Back to the library" title="Back to the library" onClick={leave}>
          <ChevronLeft />
        </Button>
      )}
      {desk.rehearsal ? (
        <span class={styles.rehearsal}>Rehearsal</span>
      ) : (
        <span class={styles.stage} data-live={room.stage === "playing" && !paused}>
          {paused ? "Paused" : stageNames[room.stage]}
        </span>
      )}
      <h1 dir="auto">{room.title}</h1>
      <p>{status}</p>
      <span class={styles.code}>
        Room <b>{room.code}</b>
      </span>
      {useSession().owner && (
        <Button class={styles.wide} onClick={openDialog("cohost")}>
          <Smartphone /> {desk.cohosts > 0 ? "Phone connected" : "Host from phone"}
        </Button>
      )}
      <Button class={styles.wide} aria-label="TV and sound" title="TV and sound" onClick={openDialog("tv")}>
        {room.volume?.muted ? <VolumeX /> : <Volume2 />}
      </Button>
      {room.stage === "playing" && (
        <Button class={styles.wide} onClick={togglePause}>
          {paused ? <Play /> : <Pause />} {paused ? "Resume" : "Pause"}
        </Button>
      )}
      {children}
    </header>
  );
}
