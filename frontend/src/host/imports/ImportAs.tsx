import type { Entry } from "../../connection/protocol.gen";
import { shelfOf } from "../../games/shelves";
import { Select } from "../controls/Select";
import { useFetched } from "../fetched";
import styles from "./ImportAs.module.css";

interface Props {
  kind?: string;
  name: string;
  replaced?: Entry;
  onName(name: string): void;
  onReplaced(entry?: Entry): void;
}

/** Where an import goes: into a new document with a name, or into one that is there. */
export function ImportAs({ kind, name, replaced, onName, onReplaced }: Props) {
  const [library = []] = useFetched<Entry[]>("/api/library");
  const entries = library.filter((entry) => entry.kind === kind && entry.outline);
  const { noun, replacing } = shelfOf(kind);
  const options = [
    { value: "", label: `A new ${noun}` },
    ...entries.map((entry) => ({ value: entry.id, label: `Replace “${entry.name}”` })),
  ];
  return (
    <div class={styles.as}>
      <b>Import as</b>
      <Select
        label="Import as"
        class={replaced ? styles.wide : styles.narrow}
        options={options}
        value={replaced?.id ?? ""}
        onValue={(id) => onReplaced(entries.find((entry) => entry.id === id))}
      />
      {replaced ? (
        <small>{replacing}</small>
      ) : (
        <input
          aria-label="Name"
          autoComplete="off"
          dir="auto"
          placeholder="Name"
          required
          value={name}
          onInput={(event) => onName(event.currentTarget.value)}
        />
      )}
    </div>
  );
}
