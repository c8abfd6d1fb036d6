import { useState } from "preact/hooks";
import { randomId } from "../../../connection/memory";
import type { Entry } from "../../../connection/protocol.gen";
import { Option } from "../../../host/controls/Option";
import { Section } from "../../../host/controls/Section";
import { Segments } from "../../../host/controls/Segments";
import { Tip } from "../../../host/controls/Tip";
import type { Draft } from "../../../host/editor/draft";
import { useFetched } from "../../../host/fetched";
import { looks } from "../../../ui/look";
import type { Deck, Review } from "../deck.gen";
import { variantsIn } from "../host/variants";
import styles from "./Details.module.css";

const sorts = [
  ["variant", "Variant"],
  ["extension", "Extension"],
] as const;

/** All of a deck but its name and its cards. */
export function Details({ draft }: { draft: Draft<Deck> }) {
  const { description = "", theme = "", key, extends: chosen = [] } = draft.body.value;
  const { base, limits } = draft.review.value as Review;
  const [entries] = useFetched<Entry[]>("/api/library");
  const variants = variantsIn(entries?.filter(({ id }) => id !== draft.id) ?? []);
  // A deck that goes with nothing is a variant, but the list must not vanish between two ticks.
  const [untied, setUntied] = useState<Deck["extends"]>();
  const extension = chosen.length > 0 || untied === chosen;
  const set = (fields: Partial<Deck>, field?: string) => draft.replace({ ...draft.body.peek(), ...fields }, { field });
  const goWith = (keys: string[]) => set({ extends: keys, key: key ?? randomId() });

  function tick(variant: string, on: boolean) {
    const keys = on ? [...chosen, variant] : chosen.filter((other) => other !== variant);
    setUntied(keys);
    goWith(keys);
  }

  const usual = variants.has(base) ? base : ([...variants.keys()][0] ?? base);
  const missing = entries ? chosen.filter((variant) => !variants.has(variant)) : [];
  return (
    <>
      <Section title="Played as" aside={extension ? "More cards for a variant" : "A game by itself"}>
        <Segments
          label="Played as"
          options={sorts}
          value={extension ? "extension" : "variant"}
          onValue={(sort) => goWith(sort === "extension" ? [usual] : [])}
        />
      </Section>
      {extension ? (
        <Section title="Goes with">
          <div class={styles.variants}>
            {[...variants, ...missing.map((variant) => [variant, variant] as const)].map(([variant, name]) => (
              <Option
                key={variant}
                label={name}
                hint={variants.has(variant) ? undefined : "Not in your library"}
                checked={chosen.includes(variant)}
                onChange={(on) => tick(variant, on)}
              />
            ))}
          </div>
          {chosen.length === 0 && <Tip tone="warn">Until you choose one, this deck is a variant.</Tip>}
        </Section>
      ) : (
        <Section title="Theme" aside="For the TV and the phones">
          <Segments label="Theme" options={looks} value={theme} onValue={(theme) => set({ theme })} />
        </Section>
      )}
      <Section title="Description" aside={`${description.length} of ${limits.description}`}>
        <textarea
          class={styles.description}
          aria-label="Description"
          dir="auto"
          rows={3}
          maxLength={limits.description}
          value={description}
          onInput={(event) => set({ description: event.currentTarget.value }, "description")}
        />
      </Section>
    </>
  );
}
