import { Pause, Play, Volume2 } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { Button } from "../controls/Button";
import { openDialog } from "../dialogs";
import { Claims } from "./Claims";
import styles from "./ControlPanel.module.css";
import { useHosting } from "./hosting";
import { TopBar } from "./TopBar";
import { countWaiting, Waiting } from "./Waiting";

/** On a phone, the columns take turns. */
export type Tab = "board" | "play" | "players" | "more";

/** Classes for what only a computer shows, and only a phone. */
export const { wide, narrow } = styles;

/** One of the game's buttons along the top. On a phone, where no thumb reaches there, they have a tab. */
export interface PanelButton {
  icon: ComponentChildren;
  label: string;
  run(): unknown;
}

interface Props {
  phase: string;
  status: string;
  buttons: (PanelButton | false | undefined)[];
  tab: Tab;
  onTab(tab: Tab): void;
  /** The first column, and what its tab is called. */
  board: ComponentChildren;
  boardName: string;
  /** It has only just come up, and must not take the second half of a double tap. */
  boardResting?: boolean;
  /** The second column, and its foot. */
  moment: ComponentChildren;
  actions: ComponentChildren;
  /** The third column, and how many wait for the host there besides those at the door. */
  players: ComponentChildren;
  waiting?: number;
  /** The keys' bar, and dialogs. */
  children: ComponentChildren;
}

/** The frame of every game's control panel. */
export function ControlPanel(props: Props) {
  const { room, desk, togglePause } = useHosting();
  const buttons = props.buttons.filter((button): button is PanelButton => Boolean(button));
  const waiting = countWaiting(desk) + (props.waiting ?? 0);
  const tabs: [Tab, string][] = [
    ["board", props.boardName],
    ["play", "Play"],
    ["players", waiting > 0 ? `Players · ${waiting} waiting` : "Players"],
    ["more", "More"],
  ];
  return (
    <div class={styles.panel} data-tab={props.tab} data-panel={props.phase}>
      <TopBar status={props.status}>
        {buttons.map(({ icon, label, run }) => (
          <Button key={label} class={styles.wide} onClick={run}>
            {icon} {label}
          </Button>
        ))}
      </TopBar>
      <div class={styles.board} data-just-turned={props.boardResting}>
        {props.board}
      </div>
      <main class={styles.play}>
        <div class={styles.moment}>{props.moment}</div>
        {props.actions}
      </main>
      <div class={styles.players}>
        <Claims />
        <Waiting />
        {props.players}
      </div>
      <div class={styles.more}>
        {[...buttons].reverse().map(({ icon, label, run }) => (
          <Button key={label} big onClick={run}>
            {icon} {label}
          </Button>
        ))}
        <Button big onClick={openDialog("tv")}>
          <Volume2 /> TV and sound
        </Button>
        {room.stage === "playing" && (
          <Button big onClick={togglePause}>
            {room.clock.paused ? <Play /> : <Pause />} {room.clock.paused ? "Resume" : "Pause"}
          </Button>
        )}
      </div>
      <nav class={styles.tabs}>
        {tabs.map(([name, label]) => (
          <button key={name} type="button" aria-pressed={props.tab === name} onClick={() => props.onTab(name)}>
            {label}
          </button>
        ))}
      </nav>
      {props.children}
    </div>
  );
}
