import { Trophy } from "lucide-preact";
import { Portrait } from "../../../ui/Portrait";
import { counted } from "../../../ui/words";
import type { Recap } from "../blanks.gen";
import { Sentence } from "../Sentence";
import styles from "./Ending.module.css";
import { Headline } from "./Headline";
import { namesOf } from "./names";
import { Roster } from "./Roster";
import { Scene } from "./Scene";

/** The champion, the standings and the winning sentences, from the one that ended the game back to the first. */
export function Ending({ recap: { standings, wins }, seat }: { recap: Recap; seat?: string }) {
  const champions = standings.filter(({ place, trophies }) => place === 1 && trophies > 0);
  const [first] = champions;
  const alone = champions.length === 1 ? first : undefined;
  const won = alone?.seat === seat ? "You win the game!" : `${namesOf(champions)} ${alone ? "wins" : "share"} the game`;
  const line = first ? `With ${counted(first.trophies, "trophy", "trophies")}.` : "Nobody won a trophy.";
  return (
    <Scene top={<Headline guest={alone} icon={Trophy} title={first ? won : "Game over"} line={line} />} label="Recap">
      <Roster players={standings} seat={seat} />
      {wins.length > 0 && (
        <ol class={styles.wins} aria-label="Winning sentences">
          {[...wins].reverse().map(({ round, question, cards, winner }) => (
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
