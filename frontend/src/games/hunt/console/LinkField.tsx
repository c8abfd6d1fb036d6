import { useRef } from "preact/hooks";
import { Button } from "../../../host/controls/Button";
import { Field } from "../../../host/controls/Field";
import { inform } from "../../../ui/notices";

/** A link, to be copied. */
export function LinkField({ label, link }: { label: string; link: string }) {
  const box = useRef<HTMLDivElement>(null);

  function copy() {
    box.current?.querySelector("input")?.select();
    // The newer way needs HTTPS.
    if (document.execCommand("copy")) inform("The link is copied.");
  }

  return (
    <div ref={box}>
      <Field label={label} readOnly value={link} onValue={() => undefined}>
        <Button onClick={copy}>Copy</Button>
      </Field>
    </div>
  );
}
