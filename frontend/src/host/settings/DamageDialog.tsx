import { signal } from "@preact/signals";
import { LifeBuoy } from "lucide-preact";
import type { Backups } from "../../connection/protocol.gen";
import { Button } from "../controls/Button";
import { Dialog } from "../controls/Dialog";
import { Tip } from "../controls/Tip";
import { openDialog } from "../dialogs";
import { useFetched } from "../fetched";
import { ago, dateAndTime } from "../library/ago";
import { useSession } from "../session";
import { restore } from "./changes";

/** An offer that is only closed is put off, and the library has a way back to it. */
export const damageOffer = signal<"open" | "putOff" | "declined">("open");

/** Offers the last backup after Parlor has had to start afresh. */
export function DamageDialog() {
  const session = useSession();
  const [backups] = useFetched<Backups>("/api/backups");
  if (!backups?.damage || damageOffer.value !== "open") return null;
  const { folder, backup } = backups.damage;

  async function decline() {
    if (await session.attempt("DELETE", "/api/damage")) damageOffer.value = "declined";
  }

  const footer = (
    <>
      <Button big look="bare" onClick={decline}>
        Start afresh
      </Button>
      <Button big onClick={openDialog("restore")}>
        Choose a backup…
      </Button>
      {backup && (
        <Button big data-focus look="primary" onClick={() => restore(session, backup.name)}>
          Restore the last one
        </Button>
      )}
    </>
  );
  return (
    <Dialog
      title="Your boards could not be opened"
      icon={<LifeBuoy />}
      width={580}
      footer={footer}
      onClose={() => {
        damageOffer.value = "putOff";
      }}
    >
      <p>The file that holds your boards and games was damaged or missing, so Parlor has started without them.</p>
      {backup ? (
        <Tip tone="good" title={`The last backup was made ${ago(backup.madeAt)}`}>
          It has everything up to {dateAndTime(backup.madeAt)}.
        </Tip>
      ) : (
        <Tip tone="warn" title="There is no automatic backup">
          If you have saved a backup of everything, choose that file.
        </Tip>
      )}
      <p style={{ overflowWrap: "anywhere" }}>Nothing was deleted. What was left of the file is in {folder}.</p>
    </Dialog>
  );
}
