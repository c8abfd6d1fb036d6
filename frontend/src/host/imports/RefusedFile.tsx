import { FileX } from "lucide-preact";
import type { Offer } from "../../connection/protocol.gen";
import { Button } from "../controls/Button";
import { Dialog } from "../controls/Dialog";
import { Tip } from "../controls/Tip";
import { openDialog } from "../dialogs";

export function RefusedFile({ offer, onClose }: { offer: Offer; onClose(): void }) {
  const backup = offer.fileName.endsWith(".parlorbackup");
  const footer = (
    <>
      {backup && (
        <Button
          big
          onClick={() => {
            onClose();
            openDialog("restore")();
          }}
        >
          Restore a backup…
        </Button>
      )}
      <Button big data-focus look="primary" onClick={onClose}>
        OK
      </Button>
    </>
  );
  return (
    <Dialog
      title="This file can’t be imported"
      subtitle={offer.fileName}
      icon={<FileX />}
      width={580}
      footer={footer}
      onClose={onClose}
    >
      <Tip tone="bad">{offer.problem}</Tip>
      <p>Nothing was changed.{!backup && " Mend the file, save it, and drop it here again."}</p>
    </Dialog>
  );
}
