import type { ComponentChildren } from "preact";
import { Section } from "../../../../host/controls/Section";
import { Segments } from "../../../../host/controls/Segments";
import type { Extras } from "../../quiz.gen";
import { presetOf, presets, withPreset } from "./presets";

interface Props {
  extras: Extras;
  onChange(extras: Extras): void;
  children?: ComponentChildren;
}

/** The extras in one click. */
export function PresetChoice({ extras, onChange, children }: Props) {
  const preset = presetOf(extras);
  return (
    <Section title="Extras" aside={preset?.line ?? "Your own mix"}>
      <Segments
        label="Set of extras"
        options={presets.map(({ name }) => [name, name] as const)}
        value={preset?.name ?? ""}
        onValue={(name) => onChange(withPreset(extras, name))}
      />
      {children}
    </Section>
  );
}
