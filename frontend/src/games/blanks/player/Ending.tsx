import { Trophy } from "lucide-preact";
import { Headline } from "../../../player/scene/Headline";
import { Scene } from "../../../player/scene/Scene";
import { Portrait } from "../../../ui/Portrait";
import { counted } from "../../../ui/words";
import type { Recap, Win } from "../blanks.gen";
import { Sentence } from "../Sentence";
import styles from "./Ending.module.css";
import { namesOf } from "./names";
import { QuestionCard } from "./QuestionCard";
import { Roster } from "./Roster";

interface Props {
  recap: Recap;
  /** The win that ended the game. It has had no result of its own. */
  decider?: Win;
  seat?: string;
}

/** The champion, the standings and the winning sentences. */
export function Ending({ recap: { standings, wins }, decider, seat }: Props) {
  const champions = standings.filter(({ place, trophies }) => place === 1 && trophies > 0);
  const [first] = champions;
  const alone = champions.length === 1 ? first : undefined;
  const won = alone?.seat === seat ? "You win the game!" : `${namesOf(champions)} ${alone ? "wins" : "share"} the game`;
  const line = first ? `With ${counted(first.trophies, "trophy", "trophies")}.` : "Nobody won a trophy.";
  return (
    <Scene top={<Headline guest={alone} icon={Trophy} title={first ? won : "Game over"} line={line} />} label="Recap">
      {decider && <QuestionCard question={decider.question} cards={decider.cards} />}
      <Roster players={standings} seat={seat} />
      {wins.length > 0 && (
        <ol class={styles.wins} aria-label="Winning sentences">
          {wins.map(({ round, question, cards, winner }) => (
            <li key={round}>
              <Sentence question={question} cards={cards} />
              <p>
                <Portrait of={winner} size={22} /> <bdi>{winner.name}</bdi> <span>Round {round}</span>
              </p>
            </li>
          ))}
        </ol>
      )}
    </Scene>
  );
}
