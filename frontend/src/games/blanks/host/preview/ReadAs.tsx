import { Segments } from "../../../../host/controls/Segments";
import { Select } from "../../../../host/controls/Select";
import type { Choices } from "../../../games";
import type { Preview } from "../../deck.gen";
import styles from "./ReadAs.module.css";

const roles = [
  ["variant", "A variant of its own"],
  ["extension", "An extension"],
] as const;

interface Props {
  file: Preview;
  choices: Choices;
  onChoose(choices: Choices): void;
}

/** What a file was taken for, and how else its cards could be read or played. */
export function ReadAs({ file: { reading, decks, encodings }, choices, onChoose }: Props) {
  const role = choices.role ?? (decks[0]?.outline.extends ? "extension" : "variant");
  return (
    <div class={styles.reading}>
      <p>
        Read as <b>{reading.layout}</b>
      </p>
      {encodings && (
        <Select
          label="Encoding"
          options={encodings}
          value={choices.encoding ?? reading.encoding ?? ""}
          onValue={(encoding) => onChoose({ ...choices, encoding })}
        />
      )}
      {decks.length <= 1 && (
        <Segments
          small
          label="Play as"
          options={roles}
          value={role}
          onValue={(role) => onChoose({ ...choices, role })}
        />
      )}
    </div>
  );
}
