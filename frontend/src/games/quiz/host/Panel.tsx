import { Flag, SlidersHorizontal, VenetianMask } from "lucide-preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { doubleTap } from "../../../connection/context";
import type { View } from "../../../connection/protocol.gen";
import { Button } from "../../../host/controls/Button";
import { ask } from "../../../host/controls/Question";
import { Section } from "../../../host/controls/Section";
import { Claims } from "../../../host/room/Claims";
import { useHosting } from "../../../host/room/hosting";
import { TopBar } from "../../../host/room/TopBar";
import { TvChoices } from "../../../host/room/TvChoices";
import { TvPreview } from "../../../host/room/TvPreview";
import { countWaiting, Waiting } from "../../../host/room/Waiting";
import { counted } from "../../../ui/words";
import { useWatching } from "../tv/media/live";
import { ProjectionContext } from "../tv/media/projection";
import { QuizTv } from "../tv/QuizTv";
import { Actions } from "./Actions";
import { BoardGrid } from "./BoardGrid";
import { PresetChoice } from "./extras/PresetChoice";
import { KeysBar } from "./KeysBar";
import { Ledger } from "./Ledger";
import { Moment } from "./Moment";
import { More } from "./More";
import styles from "./Panel.module.css";
import { Players } from "./Players";
import { useRunning } from "./running";
import { Sheets } from "./Sheets";
import { unplaced } from "./teams/lineup";
import { Requests } from "./teams/Requests";

/** On a phone, the columns take turns. */
type Tab = "board" | "play" | "players" | "more";

/** The control panel: the board, the moment at hand, and the players. */
export function Panel({ room }: { room: View }) {
  const quiz = useRunning(room);
  const { view, send, open } = quiz;
  const { tv, can, settings } = view;
  const waiting = countWaiting(useHosting().desk) + unplaced(view).length;
  const projection = useWatching(room, tv.playback);
  const [tab, setTab] = useState<Tab>("play");
  const [justTurned, setJustTurned] = useState(false);
  useLayoutEffect(() => {
    setTab(can.pick ? "board" : "play");
    setJustTurned(true);
    const timer = setTimeout(() => setJustTurned(false), doubleTap);
    return () => clearTimeout(timer);
  }, [can.pick]);

  async function endGame() {
    const text = "The podium goes up with the scores as they stand. You can undo this.";
    if (await ask({ title: "End the game now?", text, yes: "End the game" })) await send("endGame", {});
  }

  const tabs: [Tab, string][] = [
    ["board", tv.grid ? "Board" : "TV"],
    ["play", "Play"],
    ["players", waiting > 0 ? `Players · ${waiting} waiting` : "Players"],
    ["more", "More"],
  ];
  const presets = tv.phase === "lobby" && !tv.noPhones && (
    <PresetChoice
      extras={settings.extras}
      onChange={(extras) => send("configure", { settings: { ...settings, extras } })}
    />
  );
  const status = tv.grid
    ? `${tv.round} · ${counted(view.cluesLeft, "clue")} left`
    : room.stage === "playing"
      ? tv.round
      : "";
  return (
    <div class={styles.panel} data-tab={tab} data-panel={tv.phase}>
      <TopBar status={status}>
        <Button class={styles.wide} onClick={() => open("settings")}>
          <SlidersHorizontal /> Settings
        </Button>
        {can.endGame && (
          <Button class={styles.wide} onClick={endGame}>
            <Flag /> End game
          </Button>
        )}
      </TopBar>
      <div class={styles.board} data-just-turned={justTurned}>
        {tv.grid && <BoardGrid quiz={quiz} grid={tv.grid} />}
        <TvPreview>
          <ProjectionContext.Provider value={projection}>
            <QuizTv room={room} view={tv} />
          </ProjectionContext.Provider>
        </TvPreview>
        {tv.phase === "lobby" && (
          <Section title="Put it on a TV">
            <TvChoices />
          </Section>
        )}
        {presets && <div class={styles.wide}>{presets}</div>}
      </div>
      <main class={styles.play}>
        <div class={styles.moment}>
          <Moment quiz={quiz} />
        </div>
        {presets && <div class={styles.narrow}>{presets}</div>}
        <Actions quiz={quiz} />
      </main>
      <div class={styles.players}>
        <Claims />
        <Waiting />
        <Requests quiz={quiz} />
        <Players quiz={quiz} />
        {tv.extras && (
          <Button class={styles.secrets} onClick={() => open("secrets")}>
            <VenetianMask /> Show secrets
          </Button>
        )}
        {room.stage !== "lobby" && <Ledger quiz={quiz} />}
      </div>
      <div class={styles.more}>
        <More quiz={quiz} onEndGame={endGame} />
      </div>
      <nav class={styles.tabs}>
        {tabs.map(([name, label]) => (
          <button key={name} type="button" aria-pressed={tab === name} onClick={() => setTab(name)}>
            {label}
          </button>
        ))}
      </nav>
      <KeysBar quiz={quiz} class={styles.wide} />
      <Sheets quiz={quiz} />
    </div>
  );
}
