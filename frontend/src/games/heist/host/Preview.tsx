import { Section } from "../../../host/controls/Section";
import type { PreviewProps } from "../../games";
import { cardsOf, kinds, questions } from "../cards";
import type { Theme } from "../theme.gen";
import { Cards } from "./Cards";

/** A theme has no secrets, so all of it is shown. */
export function Preview({ preview }: PreviewProps) {
  const { question, notice, suspects, weapons, rooms } = preview as Theme;
  const faces = [...suspects, ...weapons, ...rooms];
  return (
    <>
      <p dir="auto">
        <b>{question}</b> {notice}
      </p>
      {kinds.map((kind) => (
        <Section key={kind} title={questions[kind]}>
          <Cards faces={faces} cards={cardsOf[kind]} />
        </Section>
      ))}
    </>
  );
}

export const describePreview = () => "the theme";
