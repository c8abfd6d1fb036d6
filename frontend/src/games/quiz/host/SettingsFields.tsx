import { Field } from "../../../host/controls/Field";
import { Option } from "../../../host/controls/Option";
import { Row } from "../../../host/controls/Row";
import { Section } from "../../../host/controls/Section";
import type { Settings } from "../quiz.gen";
import { usualRevealSeconds } from "../tv/media/reveal";
import { ExtrasFields } from "./extras/ExtrasFields";
import { LookPicker } from "./LookPicker";
import styles from "./SettingsFields.module.css";
import { EveryoneFields } from "./typed/EveryoneFields";

const modes = [
  ["default", "When I have read the clue out", "At once for sounds, videos and pictures without a caption."],
  ["automatic", "As soon as the clue is up", undefined],
  ["manual", "Only when I say", undefined],
] as const;

const switches = [
  ["penalties", "A wrong answer costs the clue’s value", "Wagers are lost either way."],
  ["playersPick", "Players pick clues on their phones", "You can still pick for them."],
  ["clueOnPhones", "Show the clue’s words on the phones", "For a big room, or for guests who use a screen reader."],
  ["tvRules", "TV rules in the Final", "Wager no more than your score; at 0 or less, sit out."],
  ["strictBuzzer", "Strict buzzer", "Trusts phones’ clocks less: harder to cheat, harder on slow Wi-Fi."],
] as const;

/** The most that each can be. */
const amounts = {
  buzzSeconds: 600,
  answerSeconds: 600,
  finalSeconds: 600,
  revealSeconds: 600,
  ballparkSeconds: 600,
  typingSeconds: 600,
  lockoutMillis: 5000,
};

export function SettingsFields({ settings, onChange }: { settings: Settings; onChange(settings: Settings): void }) {
  const amount = (name: keyof typeof amounts, label: string, empty = "Off") => (
    <Field
      label={label}
      inputMode="numeric"
      placeholder={empty}
      value={`${settings[name] || ""}`}
      onValue={(typed) => onChange({ ...settings, [name]: Math.min(amounts[name], Number(typed.replace(/\D/g, ""))) })}
    />
  );
  return (
    <>
      <LookPicker look={settings.look} onLook={(look) => onChange({ ...settings, look })} />
      <div class={styles.settings}>
        <Section title="Buzzers open" aside="Unless a clue has its own rule">
          {modes.map(([buzzerMode, label, hint]) => (
            <Option
              key={buzzerMode}
              group="mode"
              label={label}
              hint={hint}
              checked={settings.buzzerMode === buzzerMode}
              onChange={() => onChange({ ...settings, buzzerMode })}
            />
          ))}
          <Row even>
            {amount("lockoutMillis", "Early lock-out (ms)")}
            <Field
              label="Currency sign"
              placeholder="None"
              maxLength={3}
              value={settings.currency}
              onValue={(currency) => onChange({ ...settings, currency })}
            />
          </Row>
        </Section>
        <Section title="Rules">
          {switches.map(([name, label, hint]) => (
            <Option
              key={name}
              label={label}
              hint={hint}
              checked={settings[name] ?? false}
              onChange={(on) => onChange({ ...settings, [name]: on })}
            />
          ))}
        </Section>
      </div>
      <Section title="Clocks, in seconds" aside="Leave one empty to switch it off">
        <Row even>
          {amount("buzzSeconds", "To buzz")}
          {amount("answerSeconds", "To answer")}
          {amount("finalSeconds", "To write the Final")}
          {amount("revealSeconds", "For a blur or zoom", `${usualRevealSeconds}`)}
        </Row>
        <Row even>
          {amount("ballparkSeconds", "For a Ballpark")}
          {amount("typingSeconds", "When everyone types")}
        </Row>
      </Section>
      <EveryoneFields
        rounds={settings.everyoneAnswers}
        onChange={(everyoneAnswers) => onChange({ ...settings, everyoneAnswers })}
      />
      <ExtrasFields extras={settings.extras} onChange={(extras) => onChange({ ...settings, extras })} />
    </>
  );
}
