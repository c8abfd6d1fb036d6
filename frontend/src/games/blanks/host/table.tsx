import { useSend } from "../../../connection/context";
import { when } from "../../../host/room/Actions";
import type { Shortcuts } from "../../../host/room/ShortcutsDialog";
import type { Table, UseTable } from "../../../host/room/table/running";
import { TablePanel } from "../../../host/room/table/TablePanel";
import { TableStage } from "../../../host/room/table/TableStage";
import type { GameScreen } from "../../games";
import type { Commands, HostView, TVView } from "../blanks.gen";
import { ruleSheet } from "../ruleSheet";
import { BlanksTv } from "../tv/BlanksTv";
import { Show } from "../tv/Show";
import { Moment } from "./Moment";
import { Players } from "./Players";
import { Setup } from "./Setup";

const shortcuts: Shortcuts = [
  ["Space", "Start the game or the next round, or resume"],
  ["M", "Move on, as the clock would"],
  ["W", "Stop waiting for a phone that has dropped out"],
  ["H", "In the lobby, with this screen as the TV: the house rules"],
  ["S", "Players: names, and who watches"],
  ["G  R", "At the end: play again; the recap"],
];

function hurry({ phase, settings }: TVView): Table["hurry"] {
  switch (phase) {
    case "choosing":
      return { label: "Draw the question by lot" };
    case "submitting":
      return { label: "Go on without waiting", cost: "Whoever has not played sits this round out." };
    case "revealing":
      return { label: "Turn all the cards over" };
    case "judging":
      return settings.vote
        ? { label: "Close the vote", cost: "Only the votes that are in will count." }
        : { label: "Draw the winner by lot", cost: "The boss will have no say in this round." };
    default:
      return { label: "Start the next round" };
  }
}

const useTable: UseTable = (room, open) => {
  const view = room.game as HostView;
  const { prompt, can, tv, setup } = view;
  const game = { view, send: useSend<Commands>(prompt), open };
  return {
    prompt,
    phase: tv.phase,
    status: `Round ${tv.round} · first to ${tv.settings.trophies} trophies`,
    setup: setup && {
      name: "House rules",
      controls: <Setup game={game} setup={setup} />,
      ready: can.start,
      obstacle: setup.obstacle,
    },
    takesLatecomers: true,
    hurry: can.moveOn && !can.stopWaiting ? hurry(tv) : undefined,
    between: Boolean(tv.win),
    moves: [when(can.stopWaiting, "W", "Stop waiting", () => game.send("stopWaiting", {}))],
    ending: can.endGame ? { text: "Whoever has the most trophies wins. You can undo this." } : undefined,
    seatNote: "Your cards are in the control panel.",
    rules: ruleSheet(tv),
    shortcuts,
    preview: <BlanksTv room={room} view={tv} />,
    show: <Show room={room} view={tv} />,
    moment: <Moment tv={tv} />,
    players: <Players game={game} />,
  };
};

export const Panel: GameScreen = ({ room }) => <TablePanel room={room} useTable={useTable} />;
export const Stage: GameScreen = ({ room }) => <TableStage room={room} useTable={useTable} />;
