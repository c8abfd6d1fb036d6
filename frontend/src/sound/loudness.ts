import type { View } from "../connection/protocol.gen";

/** The host's volume, as a gain. Ears hear a square as an even slope. */
export function loudnessOf({ volume }: View): number {
  return !volume || volume.muted ? 0 : (volume.level / 100) ** 2;
}

/** The same on the one screen that the room hears, which may be the host's own, and 0 on any other. */
export function loudnessHere(room: View): number {
  const speaker = room.speaker ?? room.desk?.screens?.some(({ id, speaker }) => id === "stage" && speaker);
  return speaker ? loudnessOf(room) : 0;
}
