import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useSend } from "../../../connection/context";
import type { View } from "../../../connection/protocol.gen";
import { type Asked, ask } from "../../controls/Question";
import { useKeys } from "../../keys";
import { type Action, keysOf, when } from "../Actions";
import { useHosting } from "../hosting";
import type { Shortcuts } from "../ShortcutsDialog";

/** One of the dialogs of a game that its players run. */
export type Sheet = "settings" | "players" | "recap" | "rules" | { seat: string };
export type OpenSheet = (sheet?: Sheet) => void;

/** A game that its players run, and whose host sees no secret, as it stands now. */
export interface Table {
  prompt: string;
  phase: string;
  /** A few words for the top bar, during play. */
  status: string;
  /** What the host chooses in the lobby, while there is one. */
  setup?: { name: string; controls: ComponentChildren; ready?: boolean; obstacle?: string; waysIn?: ComponentChildren };
  /** Set if someone who joins during play is dealt in. */
  takesLatecomers?: boolean;
  /** Does now what the clock would. The host is asked first if that has a cost. */
  hurry?: { label: string; cost?: string };
  /** Set if that is only the next step, as it is between rounds. */
  between?: boolean;
  /** The game's own keys. */
  moves?: (Action | undefined)[];
  /** What ending it now does, if it can be ended. */
  ending?: Pick<Asked, "text" | "danger">;
  /** Says where the host's own seat is, while their screen is the TV. */
  seatNote: string;
  rules: { title: string; text: string }[];
  shortcuts: Shortcuts;
  /** The TV's picture, and the same with its sounds. */
  preview: ComponentChildren;
  show: ComponentChildren;
  moment: ComponentChildren;
  players: ComponentChildren;
}

/** A game's hook, which describes it. */
export type UseTable = (room: View, open: OpenSheet) => Table;

/** A table with what the host can do at it. The control panel and the stage both draw this, and share its keys. */
export interface RunTable extends Table {
  next?: Action;
  lesser: (Action | undefined)[];
  endGame(): Promise<void>;
  sheet?: Sheet;
  open: OpenSheet;
}

export function useRunning(room: View, useTable: UseTable): RunTable {
  const [sheet, open] = useState<Sheet>();
  const table = useTable(room, open);
  const { prompt, setup, hurry, between, moves = [], ending } = table;
  const { onStage, togglePause, send: sendToRoom } = useHosting();
  const send = useSend<Record<"start" | "moveOn" | "endGame", object>>(prompt);
  const { paused } = room.clock;

  const asking = useRef<AbortController>();
  // Not after the paint, by when the host may have asked about the next move.
  // biome-ignore lint/correctness/useExhaustiveDependencies: the question goes with the move that it is about.
  useLayoutEffect(() => () => asking.current?.abort(), [prompt]);

  async function moveOn({ label, cost }: NonNullable<Table["hurry"]>) {
    asking.current = new AbortController();
    const sure =
      !cost || (await ask({ title: `${label}?`, text: cost, yes: label, no: "Wait" }, asking.current.signal));
    if (sure) await send("moveOn", {});
  }

  async function endGame() {
    if (ending && (await ask({ title: "End the game now?", yes: "End the game", ...ending })))
      await send("endGame", {});
  }

  const hurrying = hurry && when(!paused, "M", hurry.label, () => moveOn(hurry));
  const next =
    when(paused, "Space", "Resume the game", togglePause) ??
    when(setup?.ready, "Space", "Start the game", () => send("start", {})) ??
    (hurrying && when(between, "Space", hurrying.label, hurrying.run));
  const lesser = [
    ...(paused ? [] : moves),
    between ? undefined : hurrying,
    setup && when(onStage, "H", setup.name, () => open("settings")),
    when(room.stage === "over", "R", "Recap", () => open("recap")),
    when(room.stage === "over", "G", "Play again", () => sendToRoom("room.again", {})),
  ];
  useKeys({ s: () => open("players"), ...keysOf([next, hurrying, ...lesser]) });
  return { ...table, next, lesser, endGame, sheet, open };
}
