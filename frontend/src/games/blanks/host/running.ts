import { useState } from "preact/hooks";
import { type Send, useSend } from "../../../connection/context";
import type { View } from "../../../connection/protocol.gen";
import { ask } from "../../../host/controls/Question";
import { useKeys } from "../../../host/keys";
import { type Action, keysOf, when } from "../../../host/room/Actions";
import { useHosting } from "../../../host/room/hosting";
import type { Sheet } from "../../../host/room/TableSheets";
import type { Commands, HostView, TVView } from "../blanks.gen";

/** A game as its host runs it. The control panel and the stage both draw this, and share its keys. */
export interface Running {
  view: HostView;
  send: Send<Commands>;
  next?: Action;
  lesser: (Action | undefined)[];
  sheet?: Sheet;
  open(sheet?: Sheet): void;
}

/** What the clock would do, and what that costs. */
function hurry({ phase, settings }: TVView): [label: string, cost?: string] {
  switch (phase) {
    case "choosing":
      return ["Draw the question by lot"];
    case "submitting":
      return ["Go on without waiting", "Whoever has not played sits this round out."];
    case "revealing":
      return ["Turn all the cards over"];
    case "judging":
      return settings.vote
        ? ["Close the vote", "Only the votes that are in will count."]
        : ["Draw the winner by lot", "The boss will have no say in this round."];
    default:
      return ["Start the next round"];
  }
}

export function useRunning(room: View): Running {
  const view = room.game as HostView;
  const { can, tv } = view;
  const { onStage, togglePause, send: sendToRoom } = useHosting();
  const send = useSend<Commands>(view.prompt);
  const [sheet, open] = useState<Sheet>();
  const { paused } = room.clock;
  const [label, cost] = hurry(tv);

  async function moveOn() {
    if (!cost || (await ask({ title: `${label}?`, text: cost, yes: label, no: "Wait" }))) await send("moveOn", {});
  }

  const next =
    when(paused, "Space", "Resume the game", togglePause) ??
    when(can.start, "Space", "Start the game", () => send("start", {}));
  const lesser = [
    when(can.stopWaiting && !paused, "W", "Stop waiting", () => send("stopWaiting", {})),
    when(can.moveOn && !can.stopWaiting && !paused, "M", label, moveOn),
    when(view.setup && onStage, "H", "House rules", () => open("settings")),
    when(tv.phase === "over", "G", "Play again", () => sendToRoom("room.again", {})),
    when(tv.phase === "over", "R", "Recap", () => open("recap")),
  ];
  useKeys({ s: () => open("players"), ...keysOf([next, ...lesser]) });
  return { view, send, next, lesser, sheet, open };
}
