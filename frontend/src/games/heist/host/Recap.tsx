import { Section } from "../../../host/controls/Section";
import { Item } from "../../../host/settings/Item";
import { Portrait } from "../../../ui/Portrait";
import { counted, isolated } from "../../../ui/words";
import { kinds, nameOf } from "../cards";
import type { Recap as Figures } from "../heist.gen";
import { outWords, verdict } from "../story";
import { Cards } from "./Cards";

/** A game of Heist looked back on: the solution, and who held what. */
export function Recap({ recap }: { recap: unknown }) {
  const { question, cards, turns, result } = recap as Figures;
  if (!result) return <p>This game stopped in turn {turns}. Its solution stays secret until it ends.</p>;
  return (
    <>
      <Section title={question} aside={`${verdict(result)}, in turn ${turns}`}>
        <Cards faces={cards} cards={kinds.map((kind) => result.solution[kind])} />
      </Section>
      <Section title="Players and their cards">
        <ul>
          {result.players.map((player) => {
            const won = player.seat === result.winner?.seat && `Won with ${result.score}`;
            const facts = [
              won || (player.out && outWords[player.out]),
              counted(player.turns, "turn"),
              counted(player.suggestions, "suggestion"),
            ];
            return (
              <Item
                key={player.seat}
                icon={<Portrait of={player} size={32} />}
                title={[isolated(player.name), ...facts.filter(Boolean)].join(" · ")}
                detail={player.hand.map((card) => nameOf(cards, card)).join(", ")}
              />
            );
          })}
        </ul>
      </Section>
    </>
  );
}
