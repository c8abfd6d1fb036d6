import { Smartphone } from "lucide-preact";
import { useCallback, useEffect, useState } from "preact/hooks";
import type { CohostInvite } from "../../connection/protocol.gen";
import { Qr } from "../../ui/Qr";
import { Button } from "../controls/Button";
import { Dialog } from "../controls/Dialog";
import { Field } from "../controls/Field";
import { closeDialog } from "../dialogs";
import { useSession } from "../session";
import styles from "./CohostDialog.module.css";
import { useHosting } from "./hosting";

/** Pairs a phone as a second host. The room may see this dialog, so the code alone lets nobody in. */
export function CohostDialog() {
  const session = useSession();
  const { id, desk } = useHosting();
  const path = `/api/rooms/${id}/cohosts`;
  const [invite, setInvite] = useState<CohostInvite>();
  const [code, setCode] = useState("");
  const renew = useCallback(() => void session.attempt<CohostInvite>("POST", path).then(setInvite), [session, path]);
  useEffect(renew, [renew]);

  async function confirm() {
    if (await session.attempt("POST", `${path}/confirm`, { code: code.trim() })) closeDialog();
  }

  return (
    <Dialog
      title="Host from your phone"
      subtitle="The answers in your hand, and you away from the laptop"
      icon={<Smartphone />}
      width={580}
      footer={
        desk.cohosts > 0 && <Button onClick={() => session.attempt("DELETE", path)}>Sign hosts’ phones out</Button>
      }
      onClose={closeDialog}
      onSubmit={confirm}
    >
      <div class={styles.pairing}>
        <div class={styles.code}>{invite && <Qr code={invite.qr} label="Scan to host" />}</div>
        <div>
          <p>
            <b>1. Scan this with your phone.</b> It works once. If someone else got there first,{" "}
            <Button look="link" onClick={renew}>
              make a new code
            </Button>
          </p>
          <Field
            label="2. Type the number that your phone shows"
            data-focus
            required
            inputMode="numeric"
            value={code}
            onValue={setCode}
          >
            <Button look="primary" type="submit">
              Confirm
            </Button>
          </Field>
        </div>
      </div>
    </Dialog>
  );
}
