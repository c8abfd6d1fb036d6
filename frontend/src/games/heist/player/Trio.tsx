import { kinds } from "../cards";
import type { Theory, TVView } from "../heist.gen";
import { Card } from "./Card";
import { Spread } from "./Spread";

/** The three cards of a theory. */
export function Trio({ tv, theory }: { tv: TVView; theory: Theory }) {
  return (
    <Spread>
      {kinds.map((kind) => (
        <Card key={kind} tv={tv} card={theory[kind]} />
      ))}
    </Spread>
  );
}
