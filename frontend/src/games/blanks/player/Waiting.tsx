import { Hourglass } from "lucide-preact";
import { Headline } from "../../../player/scene/Headline";
import { Scene } from "../../../player/scene/Scene";
import type { PlayerRow, TVView } from "../blanks.gen";
import { Roster } from "./Roster";

/** Between rounds, with too few to play one. */
export function Waiting({ code, tv, me }: { code: string; tv: TVView; me?: PlayerRow }) {
  const line = `The game goes on as soon as ${tv.limits.minPlayers} are here. The room’s code is ${code}.`;
  return (
    <Scene top={<Headline icon={Hourglass} title="Waiting for players" line={line} />} label="The table">
      <Roster players={tv.players} seat={me?.seat} />
    </Scene>
  );
}
