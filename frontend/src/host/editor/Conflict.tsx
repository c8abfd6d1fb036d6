import { AppWindow, Trash2 } from "lucide-preact";
import { Button } from "../controls/Button";
import { Dialog } from "../controls/Dialog";
import type { Draft } from "./draft";

/** Asks what to do when another window has changed or deleted the document. Closing it keeps this window's work. */
export function Conflict({ draft, onEdit }: { draft: Draft; onEdit(id?: string): void }) {
  if (draft.autosave.state.value === "conflict") {
    const footer = (
      <>
        <Button big onClick={() => draft.autosave.settle("theirs")}>
          Use the other window’s
        </Button>
        <Button big look="primary" onClick={() => draft.autosave.settle("mine")}>
          Keep this window’s
        </Button>
      </>
    );
    return (
      <Dialog
        title="This board was changed in another window"
        icon={<AppWindow />}
        width={560}
        footer={footer}
        onClose={() => draft.autosave.settle("mine")}
      >
        {/* The focus is on no button, since the host may still be typing. */}
        <p data-focus tabIndex={-1} style={{ outline: 0 }}>
          It has also been changed here. Choose which one to go on with. The other is kept in History, so nothing is
          lost either way.
        </p>
      </Dialog>
    );
  }
  if (draft.autosave.state.value !== "deleted") return null;
  const rescue = async () => onEdit((await draft.autosave.rescue()) ?? draft.id);
  const footer = (
    <>
      <Button big onClick={() => onEdit()}>
        Leave it deleted
      </Button>
      <Button big data-focus look="primary" onClick={rescue}>
        Bring it back
      </Button>
    </>
  );
  return (
    <Dialog title="This board was deleted in another window" icon={<Trash2 />} footer={footer} onClose={rescue}>
      <p>You can bring it back as it is here.</p>
    </Dialog>
  );
}
