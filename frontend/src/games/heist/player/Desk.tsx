import { useState } from "preact/hooks";
import { Button } from "../../../player/Button";
import { Cue } from "../../../player/scene/Cue";
import { Scene } from "../../../player/scene/Scene";
import { goOutside } from "../../../player/whereabouts";
import type { PlayerView } from "../heist.gen";
import { advice } from "./advice";
import { Chips } from "./Chips";
import styles from "./Desk.module.css";
import { FloorPlan } from "./FloorPlan";
import { Log } from "./Log";
import { Notepad } from "./Notepad";
import { Roster } from "./Roster";
import { Section } from "./Section";
import { type TabName, Tabs } from "./Tabs";
import { type Intent, TurnButtons } from "./TurnButtons";

interface Props {
  view: PlayerView;
  paused: boolean;
  tab: TabName;
  onTab(tab: TabName): void;
  onIntent(intent: Intent): void;
}

const pause = { title: "Paused", line: "The clocks have stopped. You can still use your notepad." };

/** Where a player spends the game: the map and their papers, above their hand and their moves. */
export function Desk({ view, paused, tab: wanted, onTab, onIntent }: Props) {
  const { tv, can, hand, notepad } = view;
  const tabs: TabName[] = notepad ? ["Map", "Notepad", "Log", "Players"] : ["Map", "Log", "Players"];
  const tab = tabs.includes(wanted) ? wanted : "Map";
  const [picked, setPicked] = useState<{ turn?: number; room?: number }>({});
  const goal = can.move?.find((room) => room === picked.room && picked.turn === tv.turn);
  const aim = (room?: number) => setPicked({ turn: tv.turn, room });
  const { title, line } = paused ? pause : advice(view, goal);

  return (
    <Scene
      top={
        <>
          <div class={styles.advice} data-tab={tab}>
            <Cue title={title} line={line} spoken={can.endTurn ? `It’s your turn. ${line}` : line} />
          </div>
          <Tabs tabs={tabs} current={tab} onTab={onTab} />
        </>
      }
      label={tab}
      foot={
        <div class={styles.foot} data-tab={tab}>
          {hand.length > 0 && (
            <div class={styles.hand}>
              <p class={styles.caption} aria-hidden="true">
                Your hand
              </p>
              <Chips tv={tv} cards={hand} label="Your hand" />
            </div>
          )}
          {can.endTurn && <TurnButtons view={view} goal={goal} onStay={() => aim()} onIntent={onIntent} />}
          {paused && tab === "Players" && (
            <Button quiet onClick={() => goOutside()}>
              Join a different game
            </Button>
          )}
        </div>
      }
    >
      {tab === "Map" && <FloorPlan view={view} goal={goal} onGoal={aim} />}
      {tab === "Notepad" && notepad && <Notepad view={view} notepad={notepad} />}
      {tab === "Log" && <Log view={view} />}
      {tab === "Players" && (
        <Section title="At the table" aside="In order of play">
          <Roster view={view} />
        </Section>
      )}
    </Scene>
  );
}
