import { AppWindow } from "lucide-preact";
import type { Opened, Version } from "../../connection/protocol.gen";
import { shelfOf } from "../../games/shelves";
import { listed } from "../../ui/words";
import { Button } from "../controls/Button";
import { Dialog } from "../controls/Dialog";
import { useFetched } from "../fetched";
import type { Draft } from "./draft";

const changesShown = 3;

/** Asks what to do when another window or an assistant has changed the document too. Closing it keeps this window's work. */
export function Conflict({ draft: { id, kind, autosave } }: { draft: Draft }) {
  const [theirs] = useFetched<Opened>(`/api/library/${id}`);
  const [versions] = useFetched<Version[]>(`/api/library/${id}/versions`);
  const changes = versions?.[0]?.changes ?? [];
  const assisted = versions?.[0]?.assisted;
  const both = theirs && autosave.joinedWith(theirs) !== undefined;
  const footer = (
    <>
      <Button big onClick={() => autosave.settle("theirs")}>
        Use the {assisted ? "assistant" : "other window"}’s
      </Button>
      <Button big look={both ? "plain" : "primary"} onClick={() => autosave.settle("mine")}>
        Keep this window’s
      </Button>
      {both && (
        <Button big look="primary" onClick={() => autosave.settle("both")}>
          Keep both
        </Button>
      )}
    </>
  );
  return (
    <Dialog
      title={`This ${shelfOf(kind).noun} was changed ${assisted ? "by an assistant" : "in another window"}`}
      icon={<AppWindow />}
      width={620}
      footer={footer}
      onClose={() => autosave.settle("both")}
    >
      {/* The focus is on no button, since the host may still be typing. */}
      <p data-focus tabIndex={-1} style={{ outline: 0 }}>
        It has also been changed here. Choose which to go on with. What you give up is kept in History, so nothing is
        lost either way.
      </p>
      {changes.length > 0 && (
        <p dir="auto">
          <b>Last changed there:</b> {listed(changes.slice(0, changesShown), changes.length)}
        </p>
      )}
    </Dialog>
  );
}
