import type { Words } from "../../../tv/Caption";
import { counted, listed } from "../../../ui/words";
import type { Result, TVView } from "../heist.gen";
import { playerName, told } from "../story";
import { latest, mishapOf, type News } from "./news";

/** Names that take more letters than this are counted. The seats still say who. */
const mostLetters = 30;

/** Makes a line run from left to right, however the name that opens it is written. */
export const line = (words: string) => `\u200e${words}`;

/** Whom the table is waiting for. */
export function turnWords(view: TVView): Words {
  const who = view.players.find(({ seat }) => seat === view.awaited);
  const name = playerName(view, view.awaited);
  const mishap = mishapOf(view);
  return {
    who,
    label: mishap ? line(told(view, mishap)) : `Turn ${view.turn}`,
    headline: line(view.phase === "answering" ? `${name} answers` : `${name}’s turn`),
    urgent: mishap !== undefined,
  };
}

/** What has come of a suggestion or an accusation. */
export function outcomeWords(view: TVView, { entry, answer }: News): Words {
  const { what, seat, other, passed = [] } = entry;
  if (what === "out") return { label: "Wrong!", headline: line(`${playerName(view, seat)} is out`), urgent: true };
  if (!other) return { label: "Everyone was asked", headline: "Nobody can disprove it!", urgent: true };
  return {
    who: view.players.find((player) => player.seat === other),
    label: passed.length > 0 ? line(whoHasNone(view, passed)) : "The first to be asked",
    headline: line(`${playerName(view, other)} ${answer ? "showed" : "must show"} a card`),
  };
}

/** The wrong accusation that left only one player, which the floor plan had no time to show. */
export function lastStraw(view: TVView, { how }: Result): string | undefined {
  const entry = how === "lastLeft" ? latest(view, ({ what }) => what === "out")?.entry : undefined;
  return entry?.why === "wrong" ? line(`${playerName(view, entry.seat)} accused wrongly`) : undefined;
}

function whoHasNone(view: TVView, passed: string[]): string {
  const names = passed.map((seat) => playerName(view, seat));
  if (names.length === 1) return `${names[0]} has none`;
  return `${names.join("").length > mostLetters ? counted(names.length, "player") : listed(names)} have none`;
}
