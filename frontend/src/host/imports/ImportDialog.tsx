import { FileText } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Offer } from "../../connection/protocol.gen";
import { games } from "../../games/games";
import { useModule } from "../../ui/lazy";
import { Button } from "../controls/Button";
import { Dialog } from "../controls/Dialog";
import { Field } from "../controls/Field";
import styles from "./ImportDialog.module.css";

interface Props {
  offer: Offer;
  onAccept(name: string): Promise<void>;
  onDecline(): void;
}

export function ImportDialog({ offer, onAccept, onDecline }: Props) {
  const game = useModule(games[offer.kind ?? ""]?.host);
  const [name, setName] = useState(offer.name ?? "");
  const [saving, setSaving] = useState(false);
  if (!game) return null;

  async function accept() {
    if (saving) return;
    setSaving(true);
    await onAccept(name);
    setSaving(false);
  }

  const footer = (
    <>
      <div class={styles.name}>
        <Field label="Import as" required value={name} onValue={setName} />
      </div>
      <Button big onClick={onDecline}>
        Cancel
      </Button>
      <Button big data-focus look="primary" type="submit">
        Import {game.describePreview(offer.preview)}
      </Button>
    </>
  );
  return (
    <Dialog
      title="Ready to import"
      subtitle={`${offer.fileName} · nothing changes until you confirm`}
      icon={<FileText />}
      width={980}
      footer={footer}
      onClose={onDecline}
      onSubmit={accept}
    >
      <game.Preview preview={offer.preview} />
    </Dialog>
  );
}
