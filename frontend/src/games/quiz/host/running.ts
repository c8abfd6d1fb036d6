import { useState } from "preact/hooks";
import { type Send, useSend } from "../../../connection/context";
import type { View } from "../../../connection/protocol.gen";
import { ask } from "../../../host/controls/Question";
import { type Keys, useKeys } from "../../../host/keys";
import { keysOf, when } from "../../../host/room/Actions";
import { useHosting } from "../../../host/room/hosting";
import type { Commands, HostView, RunMedia, Slot } from "../quiz.gen";
import { type Direction, move, settle } from "./cursor";
import { presetOf, withNextPreset } from "./extras/presets";
import { partName } from "./parts";

/** One of the quiz's own dialogs. */
export type Sheet =
  "settings" | "players" | "tiebreak" | "lineup" | "recap" | "youTube" | "secrets" | "judging" | { seat: string };

/** A quiz as its host runs it. The control panel and the stage both draw this, and share its keys. */
export interface Running {
  view: HostView;
  send: Send<Commands>;
  actions: ReturnType<typeof useActions>;
  /** The clue that Enter would pick. */
  cursor?: Slot;
  pick(slot: Slot): void;
  sheet?: Sheet;
  open(sheet?: Sheet): void;
}

export function useRunning(room: View): Running {
  const view = room.game as HostView;
  const { can, tv } = view;
  const send = useSend<Commands>(view.prompt);
  const [sheet, open] = useState<Sheet>();
  const [left, leaveCursor] = useState<Slot>();
  const actions = useActions(view, send, open);
  const grid = tv.grid ?? [];
  const cursor = can.pick ? settle(grid, left) : undefined;

  function pick(slot: Slot) {
    leaveCursor(slot);
    void send("pick", { slot });
  }

  const keys: Keys = { s: () => open("players"), ...keysOf(Object.values(actions)) };
  if (cursor) {
    keys.Enter = () => pick(cursor);
    for (const direction of ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"] satisfies Direction[]) {
      keys[direction] = () => leaveCursor((last) => move(grid, settle(grid, last) ?? cursor, direction));
    }
  }
  for (const [at, { seat }] of tv.seats.entries()) {
    const mayHaveFloor = view.contestants.some((contestant) => contestant.seat === seat && contestant.giveFloor);
    keys[at + 1] = mayHaveFloor ? () => send("giveFloor", { seat }) : can.pick && (() => send("setPicker", { seat }));
    if (can.award && tv.phase === "settled") keys[at + 1] = () => send("award", { seat, right: true });
  }
  useKeys(keys);

  return { view, send, actions, cursor, pick, sheet, open };
}

function useActions(
  { can, tv, card, contestants, youTube, settings, answers = [] }: HostView,
  send: Send<Commands>,
  open: (sheet: Sheet) => void,
) {
  const { room, desk, onStage, checkScreen, togglePause, send: sendToRoom } = useHosting();

  async function next() {
    const { label = "", warning } = can.next ?? {};
    if (tv.phase === "lobby" && !(await checkScreen())) return;
    if (warning && !(await ask({ title: "Go on without waiting?", text: warning, yes: label, no: "Wait" }))) return;
    await send("next", {});
  }

  async function endRound() {
    const text = "The clues that are left stay unplayed. You can undo this.";
    if (await ask({ title: `End ${tv.round} early?`, text, yes: "End the round" })) await send("endRound", {});
  }

  const thing = (tv.playback?.answer ? card?.answer : card?.question)?.medium === "image" ? "picture" : "clip";
  const media = (action: RunMedia["do"], key: string, label: string) =>
    when(can.media?.includes(action), key, label, () => send("media", { do: action }));
  const revealLabel = tv.clue?.answer ? "Move on without a ruling" : "Reveal the answer";
  const over = tv.phase === "podium";
  const unjudged = answers.filter(({ verdict }) => verdict === "unjudged").length;
  const wagerer = (tv.phase === "wagering" || tv.noPhones) && contestants.find(({ wager, done }) => wager && !done);
  const rule = (right: boolean, part: number, key: string) => {
    const label = `${right ? "Right" : "Wrong"}${can.parts ? `: ${partName(card?.parts, part)}` : ""}`;
    return when(part === 0 ? can.rule : can.parts, key, label, () => send("rule", { right, part }));
  };
  return {
    next:
      when(room.clock.paused, "Space", "Resume the game", togglePause) ??
      when(can.next, "Space", can.next?.label ?? "", next),
    right: rule(true, 0, "Y"),
    wrong: rule(false, 0, "N"),
    secondRight: rule(true, 1, "I"),
    secondWrong: rule(false, 1, "M"),
    takeDibs: when(can.takeDibs, "F", `${tv.clue?.floor?.name} answers first`, () => send("takeDibs", { take: true })),
    convict: when(can.convict, "C", "They cheated another way", () => send("convict", {})),
    reveal: when(can.reveal, "A", can.parts ? `Reveal: ${partName(card?.parts, 0)}` : revealLabel, () =>
      send("reveal", {}),
    ),
    revealSecond: when(can.parts, "B", `Reveal: ${partName(card?.parts, 1)}`, () => send("reveal", { part: 1 })),
    reopen: when(can.openBuzzers && tv.phase === "timeUp", "O", "Open buzzers again", () => send("openBuzzers", {})),
    dismiss: when(can.dismiss, "D", tv.noPhones ? "Take the turn back" : "Dismiss the buzz", () => send("dismiss", {})),
    holdMedia: media("pause", "K", `Pause the ${thing}`) ?? media("play", "K", `Play the ${thing}`),
    replayMedia: media("replay", "J", tv.playback?.status === "failed" ? "Try again" : "Replay"),
    skipMedia: media("skip", "L", "Skip"),
    addTime: when(can.addTime, "T", "Add 5 s", () => send("addTime", {})),
    wager: when(
      wagerer,
      "W",
      tv.final && wagerer ? `Enter the wager for ${wagerer.name}` : "Enter the wager",
      () => wagerer && open({ seat: wagerer.seat }),
    ),
    judgeRest: when(
      can.judge && unjudged > 2 && !onStage,
      "R",
      `Rule ${unjudged < answers.length ? "the other" : "all"} ${unjudged} as marked`,
      () => send("judgeRest", {}),
    ),
    judge: when(can.judge && tv.phase === "judging" && onStage, "R", "Rule on the answers", () => open("judging")),
    preset: when(
      tv.phase === "lobby" && onStage && !tv.noPhones,
      "X",
      `Extras: ${presetOf(settings.extras)?.name ?? "your own mix"}`,
      () => send("configure", { settings: { ...settings, extras: withNextPreset(settings.extras) } }),
    ),
    lineup: when(tv.phase === "lobby" && !desk.rehearsal, "G", "Teams and phones", () => open("lineup")),
    youTube: when(youTube && !onStage, "C", "Check the YouTube clips", () => open("youTube")),
    test: when(can.testBuzzers, "B", "Test the buzzers", () => send("testBuzzers", { on: true })),
    endTest: when(tv.clue?.test, "E", "End the test", () => send("testBuzzers", { on: false })),
    endRound: when(can.endRound, "E", "End the round", endRound),
    breakTie: when(can.breakTie, "B", "Break the tie", () => open("tiebreak")),
    recap: when(over, "R", "Recap and replay", () => open("recap")),
    again: when(over, "G", "Play again", () => sendToRoom("room.again", {})),
  };
}
