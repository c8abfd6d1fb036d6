import { Ellipsis, KeyRound, Plus, RefreshCw, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { notice } from "../../ui/notices";
import { Button } from "../controls/Button";
import { Menu } from "../controls/Menu";
import { ask } from "../controls/Question";
import { ago } from "../library/ago";
import { useSession } from "../session";
import { Item } from "../settings/Item";
import type { Key, Minted, Overview, Terms } from "./assistants.gen";
import { Card } from "./Card";
import { dayInWords, lastDay } from "./days";
import { KeyDialog } from "./KeyDialog";
import { SecretDialog } from "./SecretDialog";

function describe({ standing, scopes, hint, from = 0, until, allow, deny, usedAt }: Key): string {
  const validity = {
    off: "Switched off",
    early: `Valid from ${dayInWords(from)}`,
    expired: `Expired after ${lastDay(until ?? 1)}`,
    valid: until ? `Valid until ${lastDay(until)}` : "On",
  }[standing];
  const opens = scopes.map((scope) => (scope === "ai" ? "AI access" : "Games API")).join(" and ") || "opens nothing";
  const used = usedAt ? `last used ${ago(usedAt)}` : "not used yet";
  return [validity, opens, (allow || deny) && "some addresses only", `ends in ${hint}`, used]
    .filter(Boolean)
    .join(" · ");
}

export function Keys({ overview, onChanged }: { overview: Overview; onChanged(): Promise<void> }) {
  const session = useSession();
  const [editing, setEditing] = useState<Key | "new">();
  const [minted, setMinted] = useState<Minted>();

  async function send(method: string, path: string, terms?: Terms) {
    const answer = await session.attempt<Minted>(method, `/api/keys${path}`, terms);
    if (!answer) return;
    notice.value = undefined; // A refusal of the try before would read as one of this.
    await onChanged();
    setEditing(undefined);
    if (answer.secret) setMinted(answer);
  }

  async function end({ id, name }: Key, yes: "Regenerate" | "Delete") {
    const text = "Whatever uses this key stops working at once, and the apps that signed in with it are disconnected.";
    if (!(await ask({ title: `${yes} “${name}”?`, text, yes, danger: true }))) return;
    await (yes === "Delete" ? send("DELETE", `/${id}`) : send("POST", `/${id}/secret`));
  }

  const add = (
    <Button look="primary" onClick={() => setEditing("new")}>
      <Plus /> New key
    </Button>
  );
  return (
    <Card title="API keys" aside={add}>
      <p>
        A key lets in a script, such as a scoreboard, or an assistant. Make one for each. Either reaches only what you
        have opened to it under Games.
      </p>
      <ul>
        {overview.keys.map((key) => (
          <Item key={key.id} icon={<KeyRound />} title={key.name} detail={describe(key)}>
            <Button onClick={() => send("PUT", `/${key.id}`, { ...key, off: !key.off })}>
              {key.off ? "Switch on" : "Switch off"}
            </Button>
            <Button aria-label={`Change ${key.name}`} onClick={() => setEditing(key)}>
              Change…
            </Button>
            <Menu
              label={`More for ${key.name}`}
              items={[
                { label: "Regenerate", icon: <RefreshCw />, onChoose: () => end(key, "Regenerate") },
                { label: "Delete", icon: <Trash2 />, danger: true, onChoose: () => end(key, "Delete") },
              ]}
            >
              <Ellipsis />
            </Menu>
          </Item>
        ))}
      </ul>
      {editing && (
        <KeyDialog
          existing={editing === "new" ? undefined : editing}
          onSave={(terms) => (editing === "new" ? send("POST", "", terms) : send("PUT", `/${editing.id}`, terms))}
          onClose={() => setEditing(undefined)}
        />
      )}
      {minted && <SecretDialog minted={minted} origin={overview.local} onClose={() => setMinted(undefined)} />}
    </Card>
  );
}
