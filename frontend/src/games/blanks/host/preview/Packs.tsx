import { useState } from "preact/hooks";
import { Button } from "../../../../host/controls/Button";
import { Option } from "../../../../host/controls/Option";
import { Section } from "../../../../host/controls/Section";
import { plain } from "../../../../host/library/plain";
import { counted } from "../../../../ui/words";
import type { Pack } from "../../deck.gen";
import styles from "./Packs.module.css";

const longList = 8;

interface Props {
  packs: Pack[];
  /** The numbers of the chosen packs, from 1, once the host has chosen. */
  choice?: string;
  onChoose(choice: string): void;
}

/** The packs of a file, of which the chosen ones become one deck. */
export function Packs({ packs, choice, onChoose }: Props) {
  const [query, setQuery] = useState("");
  const numbers = choice?.split(",");
  const all = packs.map((pack, at) => {
    const number = String(at + 1);
    return { ...pack, number, chosen: numbers ? numbers.includes(number) : !!pack.chosen };
  });
  const shown = all.filter((pack) => plain(pack.name).includes(plain(query.trim())));
  const choose = (wanted: (pack: (typeof all)[number]) => unknown) =>
    onChoose(all.flatMap((pack) => (wanted(pack) ? pack.number : [])).join(",") || "none");

  return (
    <Section title="Packs" aside={`${all.filter((pack) => pack.chosen).length} of ${all.length}`} class={styles.packs}>
      <div class={styles.tools}>
        {packs.length > longList && (
          <input
            type="search"
            aria-label="Find a pack"
            placeholder="Find a pack"
            dir="auto"
            value={query}
            onInput={(event) => setQuery(event.currentTarget.value)}
            // Enter would import the file.
            onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
          />
        )}
        <Button look="link" onClick={() => choose((pack) => shown.includes(pack))}>
          {query ? "Only these" : "All"}
        </Button>
        {packs.some((pack) => pack.official) && (
          <Button look="link" onClick={() => choose((pack) => pack.official)}>
            Official
          </Button>
        )}
        <Button look="link" onClick={() => choose(() => false)}>
          None
        </Button>
      </div>
      <div class={styles.list}>
        {shown.map(({ number, name, questions, answers, official, chosen }) => (
          <Option
            key={number}
            label={name}
            hint={`${counted(questions, "question")}, ${counted(answers, "answer")}${official ? " · official" : ""}`}
            checked={chosen}
            onChange={(on) => choose((pack) => (pack.number === number ? on : pack.chosen))}
          />
        ))}
        {shown.length === 0 && <p>No pack has that in its name.</p>}
      </div>
    </Section>
  );
}
