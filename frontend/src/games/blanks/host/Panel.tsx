import { BookOpen, Flag, Shuffle } from "lucide-preact";
import { useState } from "preact/hooks";
import type { View } from "../../../connection/protocol.gen";
import { ask } from "../../../host/controls/Question";
import { Section } from "../../../host/controls/Section";
import { Actions } from "../../../host/room/Actions";
import { ControlPanel, type Tab, wide } from "../../../host/room/ControlPanel";
import { useHosting } from "../../../host/room/hosting";
import { Invitation } from "../../../host/room/Invitation";
import { KeysBar } from "../../../host/room/KeysBar";
import { ownSeat } from "../../../host/room/ownSeat";
import { PausedCard } from "../../../host/room/PausedCard";
import { SeatFrame } from "../../../host/room/SeatFrame";
import { TvChoices } from "../../../host/room/TvChoices";
import { TvPreview } from "../../../host/room/TvPreview";
import { BlanksTv } from "../tv/BlanksTv";
import { Moment } from "./Moment";
import { Obstacle } from "./Obstacle";
import { Players } from "./Players";
import { useRunning } from "./running";
import { Setup } from "./Setup";
import { Sheets } from "./Sheets";

/** The control panel. The players run the rounds themselves, so there is room in it for the host's own hand. */
export function Panel({ room }: { room: View }) {
  const game = useRunning(room);
  const { view, send, open, next, lesser } = game;
  const { tv, can, setup } = view;
  const { id, nextGame } = useHosting();
  const [tab, setTab] = useState<Tab>("play");
  const seat = ownSeat(id);
  const holding = seat !== undefined && room.stage === "playing" && !room.clock.paused;

  async function endGame() {
    const text = "Whoever has the most trophies wins. You can undo this.";
    if (await ask({ title: "End the game now?", text, yes: "End the game" })) await send("endGame", {});
  }

  return (
    <ControlPanel
      phase={tv.phase}
      status={room.stage === "playing" ? `Round ${tv.round} · first to ${tv.settings.trophies} trophies` : ""}
      buttons={[
        { icon: <BookOpen />, label: "Rules", run: () => open("rules") },
        setup && nextGame && { icon: <Shuffle />, label: "Change game", run: nextGame },
        can.endGame && { icon: <Flag />, label: "End game", run: endGame },
      ]}
      tab={tab}
      onTab={setTab}
      boardName={setup ? "House rules" : "TV"}
      board={
        <>
          {setup && <Setup game={game} setup={setup} />}
          <TvPreview>
            <BlanksTv room={room} view={tv} />
          </TvPreview>
          {setup && (
            <Section title="Put it on a TV, or play with phones alone">
              <TvChoices />
            </Section>
          )}
          {!setup && room.stage === "playing" && !room.locked && <Invitation />}
        </>
      }
      moment={
        <>
          {setup ? <Invitation /> : room.clock.paused ? <PausedCard /> : !holding && <Moment tv={tv} />}
          {seat && <SeatFrame seat={seat} hidden={!holding} />}
        </>
      }
      actions={
        <>
          <Obstacle view={view} />
          <Actions lesser={lesser} steps={[next]} />
        </>
      }
      players={<Players game={game} />}
    >
      <KeysBar hints={[next, ...lesser]} class={wide} />
      <Sheets game={game} />
    </ControlPanel>
  );
}
