import type { Words } from "../../../tv/Caption";
import { listed } from "../../../ui/words";
import type { TVView } from "../heist.gen";
import { playerName, told } from "../story";
import { mishapOf, type News } from "./news";

const mostNamed = 3;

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
  const named = passed.length > mostNamed ? passed.slice(0, mostNamed - 1) : passed;
  const names = listed(
    named.map((one) => playerName(view, one)),
    passed.length,
  );
  return {
    who: view.players.find((player) => player.seat === other),
    label: names ? line(`${names} ${passed.length > 1 ? "have" : "has"} none`) : "The first to be asked",
    headline: line(`${playerName(view, other)} ${answer ? "showed" : "must show"} a card`),
  };
}
