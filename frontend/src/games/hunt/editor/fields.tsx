import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Field } from "../../../host/controls/Field";
import { Section } from "../../../host/controls/Section";
import { Select, type SelectOption } from "../../../host/controls/Select";
import type { Range } from "../definition.gen";
import type { Bound } from "./editing";
import styles from "./editor.module.css";

/** A text that may be absent is bound as one that is. */
type Text = { label: string; most: number; bound: { value?: string; set(value: string): void } };

export function Card({
  title,
  aside,
  children,
}: {
  title: string;
  aside?: ComponentChildren;
  children: ComponentChildren;
}) {
  return (
    <Section class={styles.card} title={title} aside={aside}>
      {children}
    </Section>
  );
}

export function Line({ label, most, bound, placeholder }: Text & { placeholder?: string }) {
  return (
    <Field
      label={label}
      dir="auto"
      maxLength={most}
      placeholder={placeholder}
      value={bound.value ?? ""}
      onValue={bound.set}
    />
  );
}

export function Prose({ label, most, bound, rows = 2, hint }: Text & { rows?: number; hint?: string }) {
  return (
    <label class={styles.field}>
      <b>
        {label} {hint && <span class={styles.quiet}>{hint}</span>}
      </b>
      <textarea
        dir="auto"
        rows={rows}
        maxLength={most}
        value={bound.value ?? ""}
        onInput={(event) => bound.set(event.currentTarget.value)}
      />
    </label>
  );
}

/** A list of texts, one to a line. */
export function Lines({
  label,
  count,
  most,
  bound,
}: {
  label: string;
  count: number;
  most: number;
  bound: Bound<string[]>;
}) {
  const lines = bound.value.map((line) => line.replace(/\n/g, "<br>"));
  return (
    <Prose
      label={label}
      hint={
        lines.filter(Boolean).length > count ? `⚠ only the first ${count} are kept` : `one to a line, up to ${count}`
      }
      rows={Math.max(2, lines.length + 1)}
      most={count * (most + 1)}
      bound={{ value: lines.join("\n"), set: (text) => bound.set(text ? text.split("\n") : []) }}
    />
  );
}

interface AmountProps {
  label: string;
  range: Range;
  /** How many of the stored units one of the shown ones has: 60, for minutes. */
  unit?: number;
  bound: { value?: number; set(value: number): void };
}

/** A number, which is held to its range as it is stored, but not while it is being typed. */
export function Amount({ label, range, unit, bound: { value, set } }: AmountProps) {
  const [typed, setTyped] = useState<string>();
  const scale = unit ?? 1;

  function type(text: string) {
    const number = Number(text.replace(",", "."));
    setTyped(text);
    if (text.trim() && Number.isFinite(number))
      set(Math.min(range.max, Math.max(range.min, Math.round(number * scale))));
  }

  const shown = value === undefined ? "" : `${Number((value / scale).toFixed(2))}`;
  return (
    <Field label={label} inputMode="decimal" value={typed ?? shown} onValue={type} onBlur={() => setTyped(undefined)} />
  );
}

export function Choice<T extends string>(props: {
  label: string;
  options: SelectOption[];
  bound: { value?: T; set(value: T): void };
}) {
  const { label, options, bound } = props;
  return (
    <div class={styles.field}>
      <b>{label}</b>
      <Select label={label} options={options} value={bound.value ?? ""} onValue={(value) => bound.set(value as T)} />
    </div>
  );
}

export function Colour({ label, bound }: { label: string; bound: Bound<string> }) {
  return (
    <label class={styles.field}>
      <b>{label}</b>
      <input type="color" value={bound.value} onInput={(event) => bound.set(event.currentTarget.value)} />
    </label>
  );
}

export const markupHint = "Texts may use <b>, <i>, <u>, <em>, <strong>, <small> and <br>";
