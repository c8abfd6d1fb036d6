import { SlidersHorizontal } from "lucide-preact";
import { useState } from "preact/hooks";
import { Button } from "../../../host/controls/Button";
import { Dialog } from "../../../host/controls/Dialog";
import { Field } from "../../../host/controls/Field";
import { Option } from "../../../host/controls/Option";
import { Row } from "../../../host/controls/Row";
import { Section } from "../../../host/controls/Section";
import type { Running } from "./running";
import styles from "./SettingsDialog.module.css";

const modes = [
  ["default", "When I have read the clue out", "At once for sounds, videos and pictures without a caption."],
  ["automatic", "As soon as the clue is up", undefined],
  ["manual", "Only when I say", undefined],
] as const;

const switches = [
  ["penalties", "A wrong answer costs the clue’s value", "Wagers are lost either way."],
  ["playersPick", "Players pick clues on their phones", "You can still pick for them."],
  ["tvRules", "TV rules in the Final", "Wager no more than your score; at 0 or less, sit out."],
  ["strictBuzzer", "Strict buzzer", "Trusts phones’ clocks less: harder to cheat, harder on slow Wi-Fi."],
] as const;

type Amount = "buzzSeconds" | "answerSeconds" | "finalSeconds" | "lockoutMillis";

/** The settings of this one game. The board keeps its own. */
export function SettingsDialog({ quiz: { view, send, open } }: { quiz: Running }) {
  const [settings, setSettings] = useState(view.settings);
  const save = async () => (await send("configure", { settings })) && open();
  const amount = (name: Amount, label: string) => (
    <Field
      label={label}
      inputMode="numeric"
      placeholder="Off"
      value={`${settings[name] || ""}`}
      onValue={(typed) => setSettings({ ...settings, [name]: Number(typed.replace(/\D/g, "").slice(0, 6)) })}
    />
  );
  const footer = (
    <Button big look="primary" type="submit">
      Save
    </Button>
  );
  return (
    <Dialog
      title="Settings"
      subtitle="For this game only"
      icon={<SlidersHorizontal />}
      width={800}
      footer={footer}
      onClose={() => open()}
      onSubmit={save}
    >
      <div class={styles.settings}>
        <Section title="Buzzers open" aside="Unless a clue has its own rule">
          {modes.map(([buzzerMode, label, hint]) => (
            <Option
              key={buzzerMode}
              group="mode"
              label={label}
              hint={hint}
              checked={settings.buzzerMode === buzzerMode}
              onChange={() => setSettings({ ...settings, buzzerMode })}
            />
          ))}
          <Row even>
            {amount("lockoutMillis", "Early lock-out (ms)")}
            <Field
              label="Currency sign"
              placeholder="None"
              value={settings.currency}
              onValue={(currency) => setSettings({ ...settings, currency })}
            />
          </Row>
        </Section>
        <Section title="Rules">
          {switches.map(([name, label, hint]) => (
            <Option
              key={name}
              label={label}
              hint={hint}
              checked={settings[name]}
              onChange={(on) => setSettings({ ...settings, [name]: on })}
            />
          ))}
        </Section>
      </div>
      <Section title="Clocks, in seconds" aside="Leave one empty to switch it off">
        <Row even>
          {amount("buzzSeconds", "To buzz")}
          {amount("answerSeconds", "To answer")}
          {amount("finalSeconds", "To write the Final")}
        </Row>
      </Section>
    </Dialog>
  );
}
