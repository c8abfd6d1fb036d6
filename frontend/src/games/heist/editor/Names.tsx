import { Field } from "../../../host/controls/Field";
import { Section } from "../../../host/controls/Section";
import type { Draft } from "../../../host/editor/draft";
import { Picture } from "../art/Picture";
import { cardsOf, type Kind } from "../cards";
import type { Review, Theme } from "../theme.gen";
import styles from "./Editor.module.css";

const labels = { suspect: "Suspect", weapon: "Weapon", room: "Room" };

/** The names of the cards of one kind. */
export function Names({ draft, kind, title }: { draft: Draft<Theme>; kind: Kind; title: string }) {
  const list = `${kind}s` as const;
  const { limits } = draft.review.value as Review;

  function rename(at: number, name: string) {
    const theme = draft.body.peek();
    const faces = theme[list].map((face, place) => (place === at ? { ...face, name } : face));
    draft.replace({ ...theme, [list]: faces }, { field: `${kind} ${at}` });
  }

  return (
    <Section title={title}>
      <ul class={styles.names}>
        {[...draft.body.value[list].entries()].map(([at, face]) => (
          <li key={at}>
            <Picture face={face} card={cardsOf[kind][at] ?? 0} />
            <Field
              label={`${labels[kind]} ${at + 1}`}
              dir="auto"
              maxLength={limits.name}
              value={face.name}
              onValue={(name) => rename(at, name)}
            />
          </li>
        ))}
      </ul>
    </Section>
  );
}
