import { Gauge } from "lucide-preact";
import { useState } from "preact/hooks";
import { Decision } from "../controls/Decision";
import { Dialog } from "../controls/Dialog";
import { Field } from "../controls/Field";
import { LinesField } from "../controls/LinesField";
import { Row } from "../controls/Row";
import { Section } from "../controls/Section";
import { useSession } from "../session";
import type { Limits, Overview } from "./assistants.gen";

interface Props {
  overview: Overview;
  onChanged(): Promise<void>;
  onClose(): void;
}

export function LimitsDialog({ overview: { counters, bounds }, onChanged, onClose }: Props) {
  const session = useSession();
  const [origins, setOrigins] = useState(bounds.origins.join("\n"));
  const [typed, setTyped] = useState<Record<string, string>>({
    games: `${bounds.games}`,
    stations: `${bounds.stations}`,
    ...Object.fromEntries(counters.map(({ counter, limit }) => [counter, `${limit || ""}`])),
  });

  async function submit() {
    const limits: Limits = {
      games: Number(typed.games),
      stations: Number(typed.stations),
      origins: origins.split("\n"),
      counters: Object.fromEntries(counters.map(({ counter }) => [counter, Number(typed[counter])])),
    };
    if (!(await session.attempt("PUT", "/api/assistants/limits", limits))) return;
    await onChanged();
    onClose();
  }

  const field = (name: string, label: string, required = false) => (
    <Field
      key={name}
      label={label}
      type="number"
      min={1}
      max={1e9}
      required={required}
      placeholder={required ? undefined : "No limit"}
      value={typed[name] ?? ""}
      onValue={(value) => setTyped((all) => ({ ...all, [name]: value }))}
    />
  );
  return (
    <Dialog
      title="Limits"
      subtitle="They stop a script or an assistant that runs wild. Nothing is paid for."
      icon={<Gauge />}
      width={640}
      footer={<Decision onCancel={onClose}>Save</Decision>}
      onClose={onClose}
      onSubmit={submit}
    >
      <Section title="How often" aside="Leave one empty for no limit">
        {[0, 3, 6].map((from) => (
          <Row key={from} even>
            {counters.slice(from, from + 3).map(({ counter, label }) => field(counter, label))}
          </Row>
        ))}
      </Section>
      <Section title="How much assistants may add">
        <Row even>
          {field("games", "Games in the library", true)}
          {field("stations", "Stations in a hunt", true)}
        </Row>
      </Section>
      <LinesField
        label="Web sites whose pages may call, one to a line"
        placeholder="https://club.example.org"
        value={origins}
        onValue={setOrigins}
      />
    </Dialog>
  );
}
