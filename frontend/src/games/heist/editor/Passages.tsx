import { Plus, X } from "lucide-preact";
import { Button } from "../../../host/controls/Button";
import { Section } from "../../../host/controls/Section";
import { Select } from "../../../host/controls/Select";
import type { Draft } from "../../../host/editor/draft";
import type { Theme } from "../theme.gen";
import styles from "./Editor.module.css";

type Passage = [string, string];

/** Which rooms are joined in secret. */
export function Passages({ draft, most }: { draft: Draft<Theme>; most: number }) {
  const { rooms, passages = [] } = draft.body.value;
  const options = rooms.map(({ id, name }) => ({ value: id, label: name }));
  const set = (passages: Passage[]) => draft.replace({ ...draft.body.peek(), passages });
  const change = (at: number, ends: Passage) => set(passages.map((old, place) => (place === at ? ends : old)));
  const corners: Passage = [rooms[passages.length * 2]?.id ?? "", rooms[8 - passages.length * 2]?.id ?? ""];
  return (
    <Section title="Secret passages">
      {[...passages.entries()].map(([at, [from, to]]) => (
        <div key={at} class={styles.passage}>
          <Select
            label={`Passage ${at + 1}, from`}
            options={options}
            value={from}
            onValue={(id) => change(at, [id, to])}
          />
          <Select
            label={`Passage ${at + 1}, to`}
            options={options}
            value={to}
            onValue={(id) => change(at, [from, id])}
          />
          <Button
            look="bare"
            aria-label={`Remove passage ${at + 1}`}
            onClick={() => set(passages.filter((_, place) => place !== at))}
          >
            <X />
          </Button>
        </div>
      ))}
      {passages.length < most && (
        <Button onClick={() => set([...passages, corners])}>
          <Plus /> Add a passage
        </Button>
      )}
    </Section>
  );
}
