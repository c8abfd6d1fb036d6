import { Option } from "../../../../host/controls/Option";
import { Row } from "../../../../host/controls/Row";
import { Section } from "../../../../host/controls/Section";
import type { Settings } from "../../quiz.gen";

type Rounds = NonNullable<Settings["everyoneAnswers"]>;

const names = ["Round One", "Round Two", "Round Three"];

/** The rounds in which everyone types an answer, in place of a race. */
export function EveryoneFields({
  rounds = [false, false, false],
  onChange,
}: {
  rounds?: Rounds;
  onChange(rounds: Rounds): void;
}) {
  function set(round: number, on: boolean) {
    const changed: Rounds = [...rounds];
    changed[round] = on;
    onChange(changed);
  }
  return (
    <Section title="Everyone answers" aside="No race: all type on their phones, and a miss costs nothing">
      <Row even>
        <Option label="The whole game" checked={rounds.every(Boolean)} onChange={(on) => onChange([on, on, on])} />
        {names.map((name, round) => (
          <Option key={name} label={name} checked={rounds[round] ?? false} onChange={(on) => set(round, on)} />
        ))}
      </Row>
    </Section>
  );
}
