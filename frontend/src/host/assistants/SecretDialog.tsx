import { KeyRound } from "lucide-preact";
import { Button } from "../controls/Button";
import { CopyField } from "../controls/CopyField";
import { Dialog } from "../controls/Dialog";
import { Tip } from "../controls/Tip";
import type { Minted } from "./assistants.gen";

export function SecretDialog({ minted, origin, onClose }: { minted: Minted; origin: string; onClose(): void }) {
  const { id, secret, scopes, redirects, standing } = minted;
  const done = (
    <Button big look="primary" onClick={onClose}>
      Done
    </Button>
  );
  return (
    <Dialog
      title="Copy the key now"
      subtitle="Parlor does not keep it, and cannot show it again."
      icon={<KeyRound />}
      width={640}
      footer={done}
      onClose={onClose}
    >
      {standing !== "valid" && <Tip tone="warn">It does not work now: it is switched off, or outside its dates.</Tip>}
      <CopyField label="Key" noun="key" text={secret} />
      {scopes.includes("api") && (
        <CopyField
          label="A first call"
          noun="command"
          text={`curl ${origin}/api/v1/games -H "Authorization: ApiKey ${secret}"`}
        />
      )}
      {scopes.includes("ai") && (
        <CopyField label="The address for an assistant" noun="address" text={`${origin}/api/mcp/`} />
      )}
      {redirects && <CopyField label="Client ID" noun="client ID" text={id} />}
    </Dialog>
  );
}
