import { games, type Kind } from "./games";

/** Every game that has a shelf and a TV screen. It is apart from `games`, which a buzzer's page loads too. */
export const kinds: Record<string, Kind> = {
  ...games,
  hunt: { tv: () => import("./hunt/tv"), host: () => import("./hunt/host") },
};
