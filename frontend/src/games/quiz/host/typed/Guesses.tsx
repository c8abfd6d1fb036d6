import { Section } from "../../../../host/controls/Section";
import { listed } from "../../../../ui/words";
import type { Guess } from "../../quiz.gen";
import { GuestLine } from "../GuestLine";

/** A Ballpark's guesses, as the TV has them. */
export function Guesses({ guesses }: { guesses: Guess[] }) {
  return (
    <Section title="Guesses" aside="From the lowest up">
      {guesses.length === 0 && <p>Nobody made a guess.</p>}
      <ul>
        {guesses.map(({ value, text, guests, count, won }) => (
          <GuestLine key={value} guest={guests[0] ?? { portrait: "" }} aside={won ? `Closest: ${text}` : text}>
            <bdi>
              {listed(
                guests.map(({ name }) => name),
                count,
              )}
            </bdi>
          </GuestLine>
        ))}
      </ul>
    </Section>
  );
}
