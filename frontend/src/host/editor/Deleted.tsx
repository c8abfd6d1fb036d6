import { Trash2 } from "lucide-preact";
import { shelfOf } from "../../games/shelves";
import { Button } from "../controls/Button";
import { Dialog } from "../controls/Dialog";
import type { Draft } from "./draft";

/** Asks what to do when another window has deleted the document. Closing it keeps this window's work. */
export function Deleted({ draft, onEdit }: { draft: Draft; onEdit(id?: string): void }) {
  const rescue = async () => onEdit((await draft.autosave.rescue()) ?? draft.id);
  const { noun, outing } = shelfOf(draft.kind);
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
    <Dialog title={`This ${noun} was deleted in another window`} icon={<Trash2 />} footer={footer} onClose={rescue}>
      <p>You can bring it back as it is here{outing && ", but without its pictures, its players and its link"}.</p>
    </Dialog>
  );
}
