import { useEffect, useRef, useState } from "preact/hooks";
import { type Send, useSend } from "../../../connection/context";
import type { View } from "../../../connection/protocol.gen";
import { ask } from "../../../host/controls/Question";
import { useKeys } from "../../../host/keys";
import { type Action, keysOf, when } from "../../../host/room/Actions";
import { useHosting } from "../../../host/room/hosting";
import type { Sheet } from "../../../host/room/TableSheets";
import type { Commands, HostView } from "../heist.gen";

/** A game as its host runs it. The control panel and the stage both draw this, and share its keys. */
export interface Running {
  view: HostView;
  send: Send<Commands>;
  next?: Action;
  lesser: (Action | undefined)[];
  sheet?: Sheet;
  open(sheet?: Sheet): void;
}

export function useRunning(room: View): Running {
  const view = room.game as HostView;
  const { can, tv, setup } = view;
  const { onStage, togglePause, send: sendToRoom } = useHosting();
  const send = useSend<Commands>(view.prompt);
  const [sheet, open] = useState<Sheet>();
  const { paused } = room.clock;
  const awaited = tv.players.find(({ seat }) => seat === tv.awaited);
  const hurry = awaited?.bot ? "Hurry the bot" : tv.phase === "answering" ? "Show a card for them" : "End their turn";

  const asking = useRef<AbortController>();
  // biome-ignore lint/correctness/useExhaustiveDependencies: the question goes with the move that it is about.
  useEffect(() => () => asking.current?.abort(), [view.prompt]);

  async function moveOn() {
    const text = awaited?.out
      ? `One of ${awaited.name}’s matching cards is chosen by lot.`
      : `It counts as a time-out for ${awaited?.name}. ${tv.limits.timeOuts} in a row put a player out.`;
    asking.current = new AbortController();
    const question = { title: `${hurry}?`, text, yes: hurry, no: "Wait" };
    if (awaited?.bot || (await ask(question, asking.current.signal))) await send("moveOn", {});
  }

  const next =
    when(paused, "Space", "Resume the game", togglePause) ??
    when(setup?.start, "Space", "Start the game", () => send("start", {}));
  const lesser = [
    when(can.moveOn && !paused, "M", hurry, moveOn),
    when(setup && onStage, "H", "Bots", () => open("settings")),
    when(tv.phase === "over", "G", "Play again", () => sendToRoom("room.again", {})),
    when(tv.phase === "over", "R", "Recap", () => open("recap")),
  ];
  useKeys({ s: () => open("players"), ...keysOf([next, ...lesser]) });
  return { view, send, next, lesser, sheet, open };
}
