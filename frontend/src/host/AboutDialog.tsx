import { Dialog } from "./controls/Dialog";
import { closeDialog } from "./dialogs";

export function AboutDialog() {
  return (
    <Dialog title="About Parlor" onClose={closeDialog}>
      <p>Game night on your own Wi-Fi: the board on the TV, and a buzzer in every pocket.</p>
      <p>Your boards and games stay on this computer. Parlor is free software, under the MIT licence.</p>
    </Dialog>
  );
}
