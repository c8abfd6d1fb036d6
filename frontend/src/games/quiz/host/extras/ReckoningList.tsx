import { Section } from "../../../../host/controls/Section";
import type { Reckoning } from "../../quiz.gen";
import { Deeds } from "./Deeds";

/** The round's secrets, to be read out. */
export function ReckoningList({ reckoning, currency }: { reckoning: Reckoning; currency: string }) {
  const { deeds, more } = reckoning;
  return (
    <Section title="The reckoning" aside="Read out what has come to light">
      {deeds ? <Deeds deeds={deeds} currency={currency} /> : <p>Nobody had anything to hide.</p>}
      {more && <p>And {more} more, each on its own phone.</p>}
    </Section>
  );
}
