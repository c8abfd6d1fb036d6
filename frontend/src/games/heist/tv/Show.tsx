import type { View } from "../../../connection/protocol.gen";
import { loudnessHere } from "../../../sound/loudness";
import { Confetti } from "../../../tv/Confetti";
import { SoundCheck } from "../../../tv/SoundCheck";
import type { TVView } from "../heist.gen";
import { HeistTv } from "./HeistTv";
import { Sounds } from "./sounds/Sounds";

/** Heist on a screen that the room watches: its pictures, with their sounds. A preview draws {@link HeistTv}. */
export function Show({ room, view }: { room: View; view: TVView }) {
  const loudness = loudnessHere(room);
  return (
    <>
      <HeistTv room={room} view={view} />
      {view.result?.winner && <Confetti />}
      <Sounds room={room} view={view} loudness={loudness} />
      <SoundCheck loudness={loudness} />
    </>
  );
}
