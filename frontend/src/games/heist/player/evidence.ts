import type { Entry, PlayerRow, PlayerView, Theory } from "../heist.gen";
import { told } from "../story";

/** What came of a player's own suggestion. Without a holder, nobody could disprove it. */
export interface Finding {
  turn?: number;
  theory: Theory;
  holder?: string;
  card?: number;
}

export function rowOf({ tv }: PlayerView, seat: string | undefined): PlayerRow | undefined {
  return tv.players.find((player) => player.seat === seat);
}

/** The card that answered the suggestion at that place of the log, if this player knows it. */
function saw({ shown }: PlayerView, suggestion: number | undefined): number | undefined {
  return shown?.find(({ entry }) => entry === suggestion)?.card;
}

/** An entry of the log, with what only this player knows of it. */
export function toldTo(view: PlayerView, entry: Entry): string {
  return told(view.tv, entry, saw(view, entry.answers));
}

function lastIndex(log: Entry[], matches: (entry: Entry) => boolean): number {
  return log.map(matches).lastIndexOf(true);
}

/** The answer to the suggestion of this player's latest turn, once there is one. */
export function lastAnswer(view: PlayerView): Finding | undefined {
  const log = view.tv.log ?? [];
  const own = (what: Entry["what"]) => lastIndex(log, (entry) => entry.what === what && entry.seat === view.seat);
  const [began, asked] = [own("turn"), own("suggested")];
  const { theory, other } = log[asked] ?? {};
  const card = saw(view, asked);
  if (!theory || asked < began || (other && card === undefined)) return undefined;
  return { turn: log[began]?.turn, theory, holder: other, card };
}

export function lastSuggestion({ tv: { log = [] } }: PlayerView): Entry | undefined {
  return log[lastIndex(log, ({ what }) => what === "suggested")];
}

/** The last thing that anyone did. A card that was shown comes with the suggestion that it answered. */
export function news(view: PlayerView): string {
  const log = view.tv.log ?? [];
  const last = log[lastIndex(log, ({ what }) => what !== "turn")];
  return [log[last?.answers ?? -1], last].flatMap((entry) => (entry ? toldTo(view, entry) : [])).join(" ");
}

/** The cards that this player has shown to another. */
export function shownTo({ tv, shown = [] }: PlayerView, asker: string | undefined): number[] {
  return shown.filter(({ entry }) => tv.log?.[entry]?.seat === asker).map(({ card }) => card);
}
