import { BookOpen, Flag, Shuffle } from "lucide-preact";
import { useState } from "preact/hooks";
import type { View } from "../../../connection/protocol.gen";
import { Section } from "../../controls/Section";
import { Tip } from "../../controls/Tip";
import { Actions } from "../Actions";
import { ControlPanel, type Tab, wide } from "../ControlPanel";
import { useHosting } from "../hosting";
import { Invitation } from "../Invitation";
import { KeysBar } from "../KeysBar";
import { ownSeat } from "../ownSeat";
import { PausedCard } from "../PausedCard";
import { SeatFrame } from "../SeatFrame";
import { TvChoices } from "../TvChoices";
import { TvPreview } from "../TvPreview";
import { type UseTable, useRunning } from "./running";
import { TableSheets } from "./TableSheets";

/** The control panel. It shows no secret, so there is room in it for the host's own seat. */
export function TablePanel({ room, useTable }: { room: View; useTable: UseTable }) {
  const table = useRunning(room, useTable);
  const { setup, next, lesser } = table;
  const { id, nextGame } = useHosting();
  const [tab, setTab] = useState<Tab>("play");
  const seat = ownSeat(id);
  const playing = room.stage === "playing";
  const holding = seat !== undefined && playing && !room.clock.paused;

  return (
    <ControlPanel
      phase={table.phase}
      status={playing ? table.status : ""}
      buttons={[
        { icon: <BookOpen />, label: "Rules", run: () => table.open("rules") },
        setup && nextGame && { icon: <Shuffle />, label: "Change game", run: nextGame },
        table.ending && { icon: <Flag />, label: "End game", run: table.endGame },
      ]}
      tab={tab}
      onTab={setTab}
      boardName={setup?.name ?? "TV"}
      board={
        <>
          {setup?.controls}
          <TvPreview>{table.preview}</TvPreview>
          {setup && (
            <Section title="Put it on a TV, or play with phones alone">
              <TvChoices />
            </Section>
          )}
          {playing && table.takesLatecomers && !room.locked && <Invitation />}
        </>
      }
      moment={
        <>
          {setup && <Invitation>{setup.waysIn}</Invitation>}
          {!setup && (room.clock.paused ? <PausedCard /> : !holding && table.moment)}
          {seat && <SeatFrame seat={seat} hidden={!holding} />}
        </>
      }
      actions={
        <>
          {setup?.obstacle && <Tip tone="warn">{setup.obstacle}</Tip>}
          <Actions lesser={lesser} steps={[next]} />
        </>
      }
      players={table.players}
    >
      <KeysBar hints={[next, ...lesser]} class={wide} />
      <TableSheets table={table} />
    </ControlPanel>
  );
}
