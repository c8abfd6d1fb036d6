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

export function ShortcutsDialog({ ofGame }: { ofGame: Shortcuts }) {
  return (
    <Dialog
      title="Shortcuts"
      subtitle="Tab and Enter reach everything else"
      icon={<Keyboard />}
      width={760}
      onClose={closeDialog}
    >
      <dl class={styles.shortcuts}>
        {[...ofGame, ...ofRoom].map(([key, meaning]) => (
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
