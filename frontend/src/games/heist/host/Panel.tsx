import { BookOpen, Flag, Shuffle } from "lucide-preact";
import { useState } from "preact/hooks";
import type { View } from "../../../connection/protocol.gen";
import { ask } from "../../../host/controls/Question";
import { Section } from "../../../host/controls/Section";
import { Tip } from "../../../host/controls/Tip";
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
import { HeistTv } from "../tv/HeistTv";
import { Bots } from "./Bots";
import { Moment } from "./Moment";
import { Players } from "./Players";
import { useRunning } from "./running";
import { Sheets } from "./Sheets";
import { TerminalInvitation } from "./TerminalInvitation";

/** The control panel. It shows no secret, so there is room in it for the host's own seat. */
export function Panel({ room }: { room: View }) {
  const game = useRunning(room);
  const { view, send, open, next, lesser } = game;
  const { tv, can, setup } = view;
  const { id, nextGame } = useHosting();
  const [tab, setTab] = useState<Tab>("play");
  const seat = ownSeat(id);
  const holding = seat !== undefined && room.stage === "playing" && !room.clock.paused;

  async function endGame() {
    const text = "Nobody wins, and everyone sees the solution. This cannot be undone.";
    if (await ask({ title: "End the game now?", text, yes: "End the game", danger: true })) await send("endGame", {});
  }

  return (
    <ControlPanel
      phase={tv.phase}
      status={room.stage === "playing" ? `Turn ${tv.turn}` : ""}
      buttons={[
        { icon: <BookOpen />, label: "Rules", run: () => open("rules") },
        setup && nextGame && { icon: <Shuffle />, label: "Change game", run: nextGame },
        can.endGame && { icon: <Flag />, label: "End game", run: endGame },
      ]}
      tab={tab}
      onTab={setTab}
      boardName={setup ? "Bots" : "TV"}
      board={
        <>
          {setup && <Bots game={game} />}
          <TvPreview>
            <HeistTv room={room} view={tv} />
          </TvPreview>
          {setup && (
            <Section title="Put it on a TV, or play with phones alone">
              <TvChoices />
            </Section>
          )}
        </>
      }
      moment={
        <>
          {setup && (
            <Invitation>
              <TerminalInvitation />
            </Invitation>
          )}
          {!setup && (room.clock.paused ? <PausedCard /> : !holding && <Moment tv={tv} />)}
          {seat && <SeatFrame seat={seat} hidden={!holding} />}
        </>
      }
      actions={
        <>
          {setup?.obstacle && <Tip tone="warn">{setup.obstacle}</Tip>}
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
