import type { PlayerView } from "../quiz.gen";
import { ClueWager } from "./ClueWager";
import { Final } from "./Final";
import { FinalPlace } from "./FinalPlace";
import { isTyped } from "./kind";
import { Onlooker } from "./Onlooker";
import { TypedClue } from "./TypedClue";

export { TeamPlacard } from "./TeamPlacard";

/** The scenes without a buzzer, which a phone need not load before its first race. */
export function Sidetrack({ view }: { view: PlayerView }) {
  const { clue, wager, final, pen } = view;
  if (pen && !pen.mine) return <Onlooker view={view} pen={pen} />;
  if (clue && wager) return <ClueWager view={view} clue={clue} range={wager} />;
  if (clue && isTyped(clue)) return <TypedClue view={view} clue={clue} />;
  return final ? <Final view={view} final={final} /> : <FinalPlace view={view} />;
}
