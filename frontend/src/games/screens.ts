import { type Game, games } from "./games";

/** Every game that has a TV screen. It is apart from `games`, which a buzzer's page loads too. */
export const screens: Record<string, Pick<Game, "tv">> = { ...games, hunt: { tv: () => import("./hunt/tv") } };
