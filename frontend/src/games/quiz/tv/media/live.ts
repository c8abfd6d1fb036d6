import { useState } from "preact/hooks";
import { gameTime } from "../../../../connection/clock";
import { useConnection } from "../../../../connection/context";
import type { View } from "../../../../connection/protocol.gen";
import type { Playback } from "../../quiz.gen";
import type { Projection, Snag } from "./projection";

/** Media on the clock of the room that this page is connected to, played by nobody here. */
export function useWatching(room: View, playback?: Playback): Projection {
  const connection = useConnection();
  const { clock } = room;
  return { playback, clock, gameNow: () => gameTime(clock, connection.serverTime()), loudness: 0, silent: true };
}

/** The same, played here and reported to the room. It also returns what keeps this page from playing them. */
export function useProjecting(room: View, playback: Playback | undefined, loudness: number): [Projection, Snag?] {
  const connection = useConnection();
  const [snag, onSnag] = useState<Snag>();
  const line = connection.online.value;
  const projection: Projection = {
    ...useWatching(room, playback),
    silent: false,
    console: room.desk !== undefined,
    line,
    loudness,
    report: (report) => connection.report(report),
    onSnag,
  };
  return [projection, snag];
}
