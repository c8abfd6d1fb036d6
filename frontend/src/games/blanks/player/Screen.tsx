import { useLayoutEffect, useState } from "preact/hooks";
import type { View } from "../../../connection/protocol.gen";
import { Paused } from "../../../player/Paused";
import { Frame } from "../../../player/scene/Frame";
import { useNudge } from "../../../player/scene/nudge";
import type { PlayerRow, PlayerView } from "../blanks.gen";
import { Bulletin } from "./Bulletin";
import { Choosing } from "./Choosing";
import { Ending } from "./Ending";
import { Hand } from "./Hand";
import { Header } from "./Header";
import { Judging } from "./Judging";
import { Lobby } from "./Lobby";
import { Result } from "./Result";
import { Revealing } from "./Revealing";
import styles from "./Screen.module.css";
import { Sheet, type SheetName } from "./Sheet";
import { Waiting } from "./Waiting";
import { WaitingForCards } from "./WaitingForCards";

/** Blanks on a player's phone. It shows all that the TV does, since there may be none. */
export function Screen({ room }: { room: View }) {
  const view = room.game as PlayerView;
  const { phase, round } = view.tv;
  const me = view.tv.players.find(({ seat }) => seat === room.me?.seat);
  const paused = room.stage === "playing" && room.clock.paused;
  const move = me?.doing === "thinking" && !paused ? `${round} ${phase}` : undefined;
  const [sheet, setSheet] = useState<SheetName>();

  useNudge(move);

  // Cards that are only on show must not be taken for a hand that can be played.
  const needless = sheet === "hand" && ((view.can.submit && !paused) || view.hand.length === 0);
  useLayoutEffect(() => {
    if (needless) setSheet(undefined);
  }, [needless]);
  const over = room.stage === "over";
  useLayoutEffect(() => {
    if (over) setSheet(undefined);
  }, [over]);

  return (
    <Frame class={styles.screen} phase={phase}>
      <Header room={room} view={view} me={me} sheet={sheet} onSheet={setSheet} />
      <Bulletin room={room} tv={view.tv} me={me} />
      {sheet && !needless ? (
        <Sheet key={sheet} name={sheet} view={view} me={me} urgent={Boolean(move)} onSheet={setSheet} />
      ) : paused ? (
        <Paused />
      ) : (
        sceneOf(room, view, me)
      )}
    </Frame>
  );
}

function sceneOf(room: View, view: PlayerView, me: PlayerRow | undefined) {
  const { tv } = view;
  const { phase, question, win, recap } = tv;
  if (phase === "lobby") return <Lobby room={room} tv={tv} />;
  if (recap) return <Ending recap={recap} decider={win} seat={room.me?.seat} />;
  if (win) return <Result view={view} win={win} me={me} />;
  if (phase === "choosing") return <Choosing view={view} me={me} />;
  if (!question) return <Waiting code={room.code} tv={tv} me={me} />;
  if (phase === "revealing") return <Revealing view={view} question={question} />;
  if (phase === "judging") return <Judging view={view} question={question} />;
  if (view.can.submit) return <Hand key={tv.round} view={view} question={question} />;
  return <WaitingForCards view={view} question={question} me={me} />;
}
