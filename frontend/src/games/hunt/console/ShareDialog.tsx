import { Eye, Pencil, Share2 } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Invitation, Inviting, Pairing } from "../../../connection/protocol.gen";
import { Button } from "../../../host/controls/Button";
import { CopyField } from "../../../host/controls/CopyField";
import { Dialog } from "../../../host/controls/Dialog";
import { Field } from "../../../host/controls/Field";
import { Option } from "../../../host/controls/Option";
import { Tip } from "../../../host/controls/Tip";
import { useFetched } from "../../../host/fetched";
import { useSession } from "../../../host/session";
import { Item } from "../../../host/settings/Item";
import { Qr } from "../../../ui/Qr";
import styles from "./console.module.css";

const ranks = [
  ["editor", "Edit and steer", "The editor and every control. They cannot delete it, share it or renew its link."],
  ["watcher", "Watch", "The console and the printables, answers included, and no control."],
] as const;

/** Invites a helper, or the owner's own phone, to this one hunt. */
export function ShareDialog({ id, onClose }: { id: string; onClose(): void }) {
  const session = useSession();
  const path = `/api/hunts/${id}/invitations`;
  const [invited, refresh] = useFetched<Pairing[]>(path, 3000);
  const [inviting, setInviting] = useState<Inviting>({ name: "My phone", rank: "editor" });
  const [made, setMade] = useState<Invitation>();

  async function invite() {
    setMade(await session.attempt<Invitation>("POST", path, inviting));
    await refresh();
  }

  return (
    <Dialog
      title="Share this hunt"
      subtitle="With a helper, or with your own phone"
      icon={<Share2 />}
      width={560}
      onClose={onClose}
      onSubmit={invite}
    >
      {made ? (
        <>
          <Qr class={styles.code} code={made.qr} label="Scan to help" />
          <CopyField
            noun="link"
            label={`For ${inviting.name}. It is shown only now, so keep it from the players`}
            text={made.url}
          />
          {made.url.startsWith("http:") && (
            <Tip tone="warn">
              It has no HTTPS, so “Save my position” will not work. Go outdoors first for one that has.
            </Tip>
          )}
          <Button onClick={() => setMade(undefined)}>Invite someone else</Button>
        </>
      ) : (
        <>
          {ranks.map(([rank, label, hint]) => (
            <Option
              key={rank}
              group="rank"
              label={label}
              hint={hint}
              checked={inviting.rank === rank}
              onChange={() => setInviting({ ...inviting, rank })}
            />
          ))}
          <Field
            label="Who is it for?"
            required
            maxLength={20}
            value={inviting.name}
            onValue={(name) => setInviting({ ...inviting, name })}
          >
            <Button data-focus look="primary" type="submit">
              Make the link
            </Button>
          </Field>
        </>
      )}
      <ul>
        {invited?.map(({ id, name = "", rank, label }) => (
          <Item
            key={id}
            icon={rank === "editor" ? <Pencil /> : <Eye />}
            title={name}
            detail={`May ${rank === "editor" ? "edit" : "watch"} · ${label || "not opened yet"}`}
          >
            <Button
              aria-label={`Withdraw: ${name}`}
              onClick={() => session.attempt("DELETE", `/api/devices/${id}`).then(refresh)}
            >
              Withdraw
            </Button>
          </Item>
        ))}
      </ul>
    </Dialog>
  );
}
