import { Armchair } from "lucide-preact";
import { Placard } from "../../../player/Placard";
import type { FinalHeading, PlayerView } from "../quiz.gen";
import { FinalAnswer } from "./FinalAnswer";
import { FinalWager } from "./FinalWager";
import { Leaders } from "./Leaders";

export function Final({ view, final }: { view: PlayerView; final: FinalHeading }) {
  if (view.wager) return <FinalWager view={view} topics={final.topics} range={view.wager} />;
  // The key gives the second half of a Split Final a clean sheet.
  if (view.writing) return <FinalAnswer key={final.part} view={view} final={final} writing={view.writing} />;
  return (
    <Placard icon={Armchair} title="Sit back" line="You’re sitting out the Final. Play along on the TV.">
      <Leaders view={view} />
    </Placard>
  );
}
