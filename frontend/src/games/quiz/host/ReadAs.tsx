import { SearchedSelect } from "../../../host/controls/SearchedSelect";
import { Select } from "../../../host/controls/Select";
import type { Choices } from "../../games";
import type { Reading } from "../quiz.gen";
import styles from "./ReadAs.module.css";

const longList = 25;

interface Props {
  reading: Reading;
  choices: Choices;
  onPick(name: string, value: string): void;
}

/** The layout that a file was taken for, and the sheet, show or encoding that was picked from it. */
export function ReadAs({ reading: { layout, pickers = [] }, choices, onPick }: Props) {
  return (
    <div class={styles.reading}>
      {layout && (
        <p>
          Read as <b>{layout}</b>
        </p>
      )}
      {pickers.map(({ name, label, options, chosen }) => {
        const List = options.length > longList ? SearchedSelect : Select;
        return (
          <div key={name} class={styles.picker} data-long={options.length > longList}>
            <span>{label}</span>
            <List
              label={label}
              options={options}
              value={choices[name] ?? chosen}
              onValue={(value) => onPick(name, value)}
            />
          </div>
        );
      })}
    </div>
  );
}
