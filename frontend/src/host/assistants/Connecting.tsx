import { Sparkles } from "lucide-preact";
import { Button } from "../controls/Button";
import { CopyField } from "../controls/CopyField";
import { ask } from "../controls/Question";
import { openDialog } from "../dialogs";
import { ago } from "../library/ago";
import { useSession } from "../session";
import { Item } from "../settings/Item";
import type { Connected, Overview } from "./assistants.gen";
import { Card, Cards } from "./Card";
import { dayInWords } from "./days";

export function Connecting({ overview, onChanged }: { overview: Overview; onChanged(): Promise<void> }) {
  const session = useSession();
  const { local, network, connections, keys } = overview;
  const [command, ...args] = overview.command;
  const configuration = JSON.stringify({ mcpServers: { parlor: { command, args } } }, null, 2);

  async function disconnect({ id, name }: Connected) {
    const text = "Its next request is refused, and it has to ask you again. What it wrote stays.";
    if (!(await ask({ title: `Disconnect “${name}”?`, text, yes: "Disconnect", danger: true }))) return;
    await session.attempt("DELETE", `/api/connections/${id}`);
    await onChanged();
  }

  function describe({ redirect, connectedAt, usedAt, key }: Connected): string {
    const through = keys.find(({ id }) => id === key);
    const used = usedAt ? `last used ${ago(usedAt)}` : "not used yet";
    return [redirect, through && `through the key “${through.name}”`, `connected ${dayInWords(connectedAt)}`, used]
      .filter(Boolean)
      .join(" · ");
  }

  return (
    <>
      <Cards>
        <Card title="An assistant on this computer">
          <p>
            Put this in its settings for MCP servers, and start it again. It needs no key, and works even while Parlor
            is closed.
          </p>
          <CopyField label="Configuration" noun="configuration" text={configuration} />
        </Card>
        <Card title="An assistant that asks for an address">
          <p>
            It opens a page with a number, which you then type here. If it asks for a key or a client ID instead, make a
            key with AI access under Keys.
          </p>
          <CopyField label="On this computer" noun="address" text={`${local}/api/mcp/`} />
          {network && <CopyField label="On this network, with a key" noun="address" text={`${network}/api/mcp/`} />}
          {overview.public ? (
            <CopyField label="From the internet" noun="address" text={`${overview.public}/api/mcp/`} />
          ) : (
            <p>
              One that runs on the web needs a public address.{" "}
              <Button look="link" onClick={openDialog("outdoors")}>
                Go outdoors
              </Button>
            </p>
          )}
        </Card>
      </Cards>
      <Card title="Connected apps">
        {connections.length === 0 && <p>None yet. An app that signs in is listed here once you have allowed it.</p>}
        <ul>
          {connections.map((app) => (
            <Item key={app.id} icon={<Sparkles />} title={app.name} detail={describe(app)}>
              <Button aria-label={`Disconnect ${app.name}`} onClick={() => disconnect(app)}>
                Disconnect
              </Button>
            </Item>
          ))}
        </ul>
      </Card>
    </>
  );
}
