import { Check } from "lucide-preact";
import { useSend } from "../../../connection/context";
import { Action } from "../../../player/scene/Action";
import { Headline } from "../../../player/scene/Headline";
import { useRemembered } from "../../../player/scene/remembered";
import { Scene } from "../../../player/scene/Scene";
import type { Commands, PlayerRow, PlayerView } from "../blanks.gen";
import { Sentence } from "../Sentence";
import styles from "./Choosing.module.css";
import { bossName } from "./names";
import { Roster } from "./Roster";

/** The boss chooses between two questions. */
export function Choosing({ view: { prompt, tv, questions }, me }: { view: PlayerView; me?: PlayerRow }) {
  const send = useSend<Commands>(prompt);
  const [chosen = -1, choose] = useRemembered<number>("blanks.choice", [tv.round, questions]);
  const boss = tv.players.find(({ boss }) => boss);
  if (!questions) {
    const top = <Headline guest={boss} title={`${bossName(tv)} is the boss`} line="They are choosing a question." />;
    return (
      <Scene top={top} label="The table">
        <Roster players={tv.players} seat={me?.seat} />
      </Scene>
    );
  }
  return (
    <Scene
      top={<Headline compact guest={boss} title="You’re the boss" line="Choose the question." />}
      label="Questions"
      foot={
        <Action disabled={chosen < 0} onAct={() => send("choose", { question: chosen })}>
          Ask this one
        </Action>
      }
    >
      {questions.map((question, at) => (
        <button
          key={JSON.stringify(question)}
          type="button"
          class={styles.question}
          aria-pressed={at === chosen}
          onClick={() => choose(at)}
        >
          <Sentence question={question} />
          {at === chosen && <Check />}
        </button>
      ))}
    </Scene>
  );
}
