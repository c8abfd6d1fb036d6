import { useRef } from "preact/hooks";
import { inform } from "../../ui/notices";
import { Button } from "./Button";
import { Field } from "./Field";
import { LinesField } from "./LinesField";

interface Props {
  label: string;
  /** What the text is: a link, say. */
  noun: string;
  text: string;
}

/** A text to be copied. */
export function CopyField({ label, noun, text }: Props) {
  const box = useRef<HTMLDivElement>(null);
  const rows = text.split("\n").length;

  function copy() {
    box.current?.querySelector<HTMLInputElement>("input, textarea")?.select();
    // The newer way needs HTTPS.
    if (document.execCommand("copy")) inform(`The ${noun} is copied.`);
  }

  const field = { label, readOnly: true, value: text, onValue: () => undefined };
  const button = <Button onClick={copy}>Copy</Button>;
  return (
    <div ref={box}>
      {rows > 1 ? (
        <LinesField {...field} rows={rows + 1} wrap="off">
          {button}
        </LinesField>
      ) : (
        <Field {...field}>{button}</Field>
      )}
    </div>
  );
}
