import type { Leader } from "../../../connection/protocol.gen";
import { counted, ordinal } from "../../../ui/words";
import { Row } from "./Row";
import { Section } from "./Section";

export function Leaderboard({ leaders }: { leaders: Leader[] }) {
  return (
    <Section title="Leaderboard" aside="Best score">
      <ol>
        {leaders.map(({ name, program, best, wins }, at) => (
          <Row
            key={`${program} ${name}`}
            lead={<b>{ordinal(at + 1)}</b>}
            name={name}
            details={[program && "Program", counted(wins, "win")]}
            aside={<b>{best}</b>}
          />
        ))}
      </ol>
    </Section>
  );
}
