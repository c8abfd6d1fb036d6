import { Flag, Shuffle, SlidersHorizontal, VenetianMask } from "lucide-preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { doubleTap } from "../../../connection/context";
import type { View } from "../../../connection/protocol.gen";
import { Button } from "../../../host/controls/Button";
import { ask } from "../../../host/controls/Question";
import { Section } from "../../../host/controls/Section";
import { ControlPanel, narrow, type Tab, wide } from "../../../host/room/ControlPanel";
import { useHosting } from "../../../host/room/hosting";
import { KeysBar } from "../../../host/room/KeysBar";
import { TvChoices } from "../../../host/room/TvChoices";
import { TvPreview } from "../../../host/room/TvPreview";
import { counted } from "../../../ui/words";
import { useWatching } from "../tv/media/live";
import { ProjectionContext } from "../tv/media/projection";
import { QuizTv } from "../tv/QuizTv";
import { BoardGrid } from "./BoardGrid";
import { PresetChoice } from "./extras/PresetChoice";
import { useKeyHints } from "./keyHints";
import { Ledger } from "./Ledger";
import { Moment } from "./Moment";
import { Players } from "./Players";
import { QuizActions } from "./QuizActions";
import { useRunning } from "./running";
import { Sheets } from "./Sheets";
import { unplaced } from "./teams/lineup";
import { Requests } from "./teams/Requests";

/** The control panel: the board, the moment at hand, and the players. */
export function Panel({ room }: { room: View }) {
  const quiz = useRunning(room);
  const { view, send, open } = quiz;
  const { tv, can, settings } = view;
  const { nextGame } = useHosting();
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
    <ControlPanel
      phase={tv.phase}
      status={status}
      buttons={[
        { icon: <SlidersHorizontal />, label: "Settings", run: () => open("settings") },
        tv.phase === "lobby" && nextGame && { icon: <Shuffle />, label: "Change game", run: nextGame },
        can.endGame && { icon: <Flag />, label: "End game", run: endGame },
      ]}
      tab={tab}
      onTab={setTab}
      boardName={tv.grid ? "Board" : "TV"}
      boardResting={justTurned}
      board={
        <>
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
          {presets && <div class={wide}>{presets}</div>}
        </>
      }
      moment={<Moment quiz={quiz} />}
      actions={
        <>
          {presets && <div class={narrow}>{presets}</div>}
          <QuizActions quiz={quiz} />
        </>
      }
      waiting={unplaced(view).length}
      players={
        <>
          <Requests quiz={quiz} />
          <Players quiz={quiz} />
          {tv.extras && (
            <Button onClick={() => open("secrets")}>
              <VenetianMask /> Show secrets
            </Button>
          )}
          {room.stage !== "lobby" && <Ledger quiz={quiz} />}
        </>
      }
    >
      <KeysBar hints={useKeyHints(quiz)} class={wide} />
      <Sheets quiz={quiz} />
    </ControlPanel>
  );
}
