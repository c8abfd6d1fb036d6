import { Field } from "../../../host/controls/Field";
import { Section } from "../../../host/controls/Section";
import { Segments } from "../../../host/controls/Segments";
import { Tip } from "../../../host/controls/Tip";
import type { Draft } from "../../../host/editor/draft";
import { looks } from "../../../ui/look";
import type { Review, Theme } from "../theme.gen";
import styles from "./Editor.module.css";
import { Names } from "./Names";
import { Passages } from "./Passages";

export function Editor({ draft: opened }: { draft: Draft }) {
  const draft = opened as unknown as Draft<Theme>;
  const { question, notice = "", look = "" } = draft.body.value;
  const { problem, limits } = draft.review.value as Review;
  const set = (fields: Partial<Theme>, field?: string) => draft.replace({ ...draft.body.peek(), ...fields }, { field });
  return (
    <main class={styles.editor}>
      <div class={styles.cards}>
        <Names draft={draft} kind="suspect" title="Suspects" />
        <Names draft={draft} kind="weapon" title="Weapons" />
        <Names draft={draft} kind="room" title="Rooms, as they lie on the map" />
      </div>
      <div class={styles.side}>
        {draft.autosave.state.value === "failed" && <Tip tone="bad">{draft.autosave.failure.value}</Tip>}
        <Field
          label="What is to be found out"
          dir="auto"
          maxLength={limits.question}
          value={question}
          onValue={(question) => set({ question }, "question")}
        />
        <Field
          label="A notice for every screen, if any"
          dir="auto"
          maxLength={limits.notice}
          value={notice}
          onValue={(notice) => set({ notice }, "notice")}
        />
        <Section title="Look" aside="For the TV and the phones">
          <Segments label="Look" options={looks} value={look} onValue={(look) => set({ look })} />
        </Section>
        <Passages draft={draft} most={limits.passages} />
        {problem && (
          <Tip tone="warn" title="Not ready to play">
            {problem}
          </Tip>
        )}
      </div>
    </main>
  );
}
