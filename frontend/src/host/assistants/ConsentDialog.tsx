import { Sparkles } from "lucide-preact";
import { useState } from "preact/hooks";
import { notice } from "../../ui/notices";
import { Button } from "../controls/Button";
import { Dialog } from "../controls/Dialog";
import { Field } from "../controls/Field";
import { useSession } from "../session";
import type { Asking, Consenting } from "./assistants.gen";
import { Terms } from "./Terms";

export function ConsentDialog({ app, onClose }: { app: Asking; onClose(): void }) {
  const session = useSession();
  const [number, setNumber] = useState("");

  async function answer(consenting: Consenting) {
    const answered = await session.attempt("PUT", `/api/consents/${app.id}`, consenting);
    if (answered) notice.value = undefined; // It may tell of a wrong number.
    if (answered || !consenting.allow) onClose();
  }

  const footer = (
    <>
      <Button big onClick={() => answer({ allow: false })}>
        Refuse
      </Button>
      <Button big look="primary" type="submit">
        Allow
      </Button>
    </>
  );
  return (
    <Dialog
      title="Connect this app?"
      icon={<Sparkles />}
      width={540}
      footer={footer}
      onClose={onClose}
      onSubmit={() => answer({ allow: true, number })}
    >
      <Terms app={app} />
      <Field
        data-focus
        required
        label="The number on the page that the app opened"
        inputMode="numeric"
        value={number}
        onValue={setNumber}
      />
    </Dialog>
  );
}
