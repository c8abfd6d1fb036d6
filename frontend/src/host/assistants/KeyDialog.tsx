import { KeyRound } from "lucide-preact";
import { useState } from "preact/hooks";
import { CopyField } from "../controls/CopyField";
import { Decision } from "../controls/Decision";
import { Dialog } from "../controls/Dialog";
import { Field } from "../controls/Field";
import { LinesField } from "../controls/LinesField";
import { Option } from "../controls/Option";
import { Row } from "../controls/Row";
import { Section } from "../controls/Section";
import type { Key, Terms } from "./assistants.gen";
import { dayOf, startOf } from "./days";

type Scope = Terms["scopes"][number];

interface Props {
  existing?: Key;
  onSave(terms: Terms): Promise<void>;
  onClose(): void;
}

export function KeyDialog({ existing, onSave, onClose }: Props) {
  const [scopes, setScopes] = useState<Scope[]>(existing?.scopes ?? ["api"]);
  const [saving, setSaving] = useState(false);
  const [typed, setTyped] = useState({
    name: existing?.name ?? "",
    first: existing?.from ? dayOf(existing.from) : "",
    last: existing?.until ? dayOf(existing.until - 1) : "",
    allow: existing?.allow?.join("\n") ?? "",
    deny: existing?.deny?.join("\n") ?? "",
    redirects: existing?.redirects?.join("\n") ?? "",
  });
  const field = (name: keyof typeof typed) => ({
    value: typed[name],
    onValue: (value: string) => setTyped((all) => ({ ...all, [name]: value })),
  });
  const scope = (name: Scope) => ({
    checked: scopes.includes(name),
    onChange: (on: boolean) => setScopes(on ? [...scopes, name] : scopes.filter((other) => other !== name)),
  });

  async function submit() {
    if (saving) return; // A double click would make two keys.
    setSaving(true);
    await onSave({
      name: typed.name,
      scopes,
      off: existing?.off,
      from: typed.first ? startOf(typed.first) : undefined,
      until: typed.last ? startOf(typed.last, 1) : undefined,
      allow: typed.allow.split(/[\s,;]+/),
      deny: typed.deny.split(/[\s,;]+/),
      redirects: typed.redirects.split("\n"),
    });
    setSaving(false);
  }

  return (
    <Dialog
      title={existing ? "Change the key" : "New key"}
      icon={<KeyRound />}
      width={600}
      footer={<Decision onCancel={onClose}>{existing ? "Save" : "Make the key"}</Decision>}
      onClose={onClose}
      onSubmit={submit}
    >
      <Field data-focus required label="Name" dir="auto" maxLength={60} placeholder="Scoreboard" {...field("name")} />
      <div>
        <Option label="Games API" hint="For scripts, which read, watch and send messages" {...scope("api")} />
        <Option label="AI access" hint="For an assistant, which writes games too" {...scope("ai")} />
      </div>
      <Row even>
        <Field label="First day, if any" type="date" max="9999-12-30" {...field("first")} />
        <Field label="Last day, if any" type="date" max="9999-12-30" {...field("last")} />
      </Row>
      <Row even>
        <LinesField label="Only from these IP addresses" placeholder="Any, or 192.168.1.0/24" {...field("allow")} />
        <LinesField label="Never from these" {...field("deny")} />
      </Row>
      {scopes.includes("ai") && (
        <Section title="Use this key as an OAuth client" aside="The client secret is the key itself">
          {existing && <CopyField label="Client ID" noun="client ID" text={existing.id} />}
          <LinesField label="The redirect addresses that the app names, one to a line" {...field("redirects")} />
        </Section>
      )}
    </Dialog>
  );
}
