import type { PlayerRow } from "./heist.gen";

/** The number of a player's seat, if another has the same portrait, as all bots do. */
export function numeralOf(player: Pick<PlayerRow, "seat" | "portrait">, table: PlayerRow[]): number | undefined {
  const alike = table.some(({ seat, portrait }) => seat !== player.seat && portrait === player.portrait);
  return alike ? table.findIndex(({ seat }) => seat === player.seat) + 1 : undefined;
}
