import type { View } from "../../../connection/protocol.gen";
import { Cue } from "../../../player/scene/Cue";
import { Headline } from "../../../player/scene/Headline";
import { Rules } from "../../../player/scene/Rules";
import { Scene } from "../../../player/scene/Scene";
import { counted, isolated, listed } from "../../../ui/words";
import type { TVView } from "../blanks.gen";
import { ruleSheet } from "../ruleSheet";

const basics = 3;

export function Lobby({ room, tv }: { room: View; tv: TVView }) {
  const decks = listed([room.title, ...(tv.extensions ?? [])].map(isolated));
  const missing = tv.limits.minPlayers - tv.players.length;
  const next = missing > 0 ? `It takes ${counted(missing, "more player")}.` : "The host will start the game.";
  const title = room.watching ? "Pull up a chair" : "You’re in";
  return (
    <Scene top={<Headline guest={room.me} title={title} line={next} />} label="This game">
      <Cue title={`Blanks: ${decks}`} line={counted(tv.players.length, "player")} spoken={title} />
      <Rules rules={ruleSheet(tv).filter(({ house }, at) => at < basics || house)} />
    </Scene>
  );
}
