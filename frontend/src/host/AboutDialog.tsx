import { useState } from "preact/hooks";
import { Button } from "./controls/Button";
import { Dialog } from "./controls/Dialog";
import { closeDialog } from "./dialogs";
import { Licences } from "./Licences";

/** Set by the build scripts. */
const version: string | undefined = import.meta.env.VITE_VERSION;

export function AboutDialog() {
  const [listed, setListed] = useState(false);
  return (
    <Dialog
      title="About Parlor"
      subtitle={version && `Version ${version}`}
      width={600}
      panes
      onClose={closeDialog}
      footer={
        <Button aria-expanded={listed} onClick={() => setListed(!listed)}>
          {listed ? "Hide the licences" : "Show the licences"}
        </Button>
      }
    >
      <p>Game night on your own Wi-Fi: the board on the TV, and a buzzer in every pocket.</p>
      <p>
        Your boards and games stay on this computer. Parlor is free software, under the MIT licence, and is built with
        other people’s free software and fonts.
      </p>
      {listed && <Licences />}
    </Dialog>
  );
}
