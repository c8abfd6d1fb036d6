import { useSend } from "../../../connection/context";
import type { Shortcuts } from "../../../host/room/ShortcutsDialog";
import type { Table, UseTable } from "../../../host/room/table/running";
import { TablePanel } from "../../../host/room/table/TablePanel";
import { TableStage } from "../../../host/room/table/TableStage";
import type { GameScreen } from "../../games";
import type { Commands, HostView, TVView } from "../heist.gen";
import { ruleSheet } from "../ruleSheet";
import { HeistTv } from "../tv/HeistTv";
import { Show } from "../tv/Show";
import { Bots } from "./Bots";
import { Moment } from "./Moment";
import { Players } from "./Players";
import { TerminalInvitation } from "./TerminalInvitation";

const shortcuts: Shortcuts = [
  ["Space", "Start the game, or resume it"],
  ["M", "Move on, as the clock would"],
  ["H", "In the lobby, with this screen as the TV: add bots"],
  ["S", "Players: names, bots, and who watches"],
  ["G  R", "At the end: play again; the recap"],
];

const ending = { text: "Nobody wins, and everyone sees the solution. This cannot be undone.", danger: true };

function hurry({ players, awaited, phase, limits }: TVView): Table["hurry"] {
  const { name, bot, out } = players.find(({ seat }) => seat === awaited) ?? {};
  if (bot) return { label: "Hurry the bot" };
  return {
    label: phase === "answering" ? "Show a card for them" : "End their turn",
    cost: out
      ? `One of ${name}’s matching cards is chosen by lot.`
      : `It counts as a time-out for ${name}, who is out after ${limits.timeOuts} in a row.`,
  };
}

const useTable: UseTable = (room, open) => {
  const view = room.game as HostView;
  const { prompt, can, tv, setup } = view;
  const game = { view, send: useSend<Commands>(prompt), open };
  return {
    prompt,
    phase: tv.phase,
    status: `Turn ${tv.turn}`,
    setup: setup && {
      name: "Bots",
      controls: <Bots game={game} />,
      ready: setup.start,
      obstacle: setup.obstacle,
      waysIn: <TerminalInvitation />,
    },
    hurry: can.moveOn ? hurry(tv) : undefined,
    ending: can.endGame ? ending : undefined,
    seatNote: "Your notepad is in the control panel.",
    rules: ruleSheet(tv),
    shortcuts,
    preview: <HeistTv room={room} view={tv} />,
    show: <Show room={room} view={tv} />,
    moment: <Moment tv={tv} />,
    players: <Players game={game} />,
  };
};

export const Panel: GameScreen = ({ room }) => <TablePanel room={room} useTable={useTable} />;
export const Stage: GameScreen = ({ room }) => <TableStage room={room} useTable={useTable} />;
