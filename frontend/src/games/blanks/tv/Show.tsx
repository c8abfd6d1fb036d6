import type { View } from "../../../connection/protocol.gen";
import { loudnessHere } from "../../../sound/loudness";
import { SoundCheck } from "../../../tv/SoundCheck";
import type { TVView } from "../blanks.gen";
import { BlanksTv } from "./BlanksTv";
import { Celebration } from "./Celebration";
import { Sounds } from "./sounds/Sounds";

/** Blanks on a screen that the room watches: its pictures, with their sounds. A preview draws {@link BlanksTv}. */
export function Show({ room, view }: { room: View; view: TVView }) {
  const loudness = loudnessHere(room);
  return (
    <>
      <BlanksTv room={room} view={view} />
      {Boolean(view.recap?.standings[0]?.trophies) && <Celebration />}
      <Sounds room={room} view={view} loudness={loudness} />
      <SoundCheck loudness={loudness} />
    </>
  );
}
