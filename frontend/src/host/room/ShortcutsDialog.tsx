import { Keyboard } from "lucide-preact";
import { Dialog } from "../controls/Dialog";
import { closeDialog } from "../dialogs";
import styles from "./ShortcutsDialog.module.css";

export type Shortcuts = [key: string, meaning: string][];

const ofRoom: Shortcuts = [
  ["U", "Mute the TVs, or let them be heard"],
  ["V", "Make this screen the TV, or the control panel again"],
  ["P", "Pause, or resume"],
  ["Ctrl Z", "Undo"],
];

/** A room's keys follow its game's, unless the game has no room. */
export function ShortcutsDialog({ ofGame, alone }: { ofGame: Shortcuts; alone?: boolean }) {
  return (
    <Dialog
      title="Shortcuts"
      subtitle="Tab and Enter reach everything else"
      icon={<Keyboard />}
      width={760}
      onClose={closeDialog}
    >
      <dl class={styles.shortcuts}>
        {[...ofGame, ...(alone ? [] : ofRoom)].map(([key, meaning]) => (
          <div key={key}>
            <dt>
              <kbd>{key}</kbd>
            </dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
