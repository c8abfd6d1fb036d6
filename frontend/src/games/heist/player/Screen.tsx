import { useLayoutEffect, useState } from "preact/hooks";
import type { View } from "../../../connection/protocol.gen";
import { Frame } from "../../../player/scene/Frame";
import { useNudge } from "../../../player/scene/nudge";
import type { PlayerView } from "../heist.gen";
import { Bulletin } from "./Bulletin";
import { Ending } from "./Ending";
import { Header } from "./Header";
import { Lobby } from "./Lobby";
import { Play } from "./Play";
import { Sheet, type SheetName } from "./Sheet";
import type { TabName } from "./Tabs";

/** Heist on a player's phone. It shows all that the TV does, since there may be none. */
export function Screen({ room }: { room: View }) {
  const paused = room.stage === "playing" && room.clock.paused;
  const game = room.game as PlayerView;
  // The view tells what could be done if it were not for a pause.
  const view = paused ? { ...game, can: {} } : game;
  const { tv, can } = view;
  const [sheet, setSheet] = useState<SheetName>();
  const [tab, setTab] = useState<TabName>("Map");

  const awaited = !paused && view.seat !== undefined && tv.awaited === view.seat;
  useNudge(awaited ? `${tv.turn} ${tv.phase}` : undefined);

  // Nothing may cover the request for a card or the ending, and a turn begins on the map.
  const [asked, over, mayMove] = [can.show !== undefined, room.stage === "over", game.can.move !== undefined];
  useLayoutEffect(() => {
    if (asked || over) setSheet(undefined);
  }, [asked, over]);
  useLayoutEffect(() => {
    if (mayMove) setTab("Map");
  }, [mayMove]);

  return (
    <Frame phase={tv.phase}>
      <Header room={room} view={view} awaited={awaited} sheet={sheet} onSheet={setSheet} />
      <Bulletin room={room} view={view} />
      {sheet ? (
        <Sheet name={sheet} view={view} urgent={awaited} onSheet={setSheet} />
      ) : tv.result ? (
        <Ending room={room} view={view} result={tv.result} />
      ) : tv.phase === "lobby" ? (
        <Lobby room={room} view={view} />
      ) : (
        <Play view={view} paused={paused} tab={tab} onTab={setTab} />
      )}
    </Frame>
  );
}
