import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { doubleTap } from "../../connection/context";
import { Button } from "../Button";

/** With a margin for a slow thumb. */
const settlesIn = 1.5 * doubleTap;

interface Props {
  /** Changes when the same button comes to mean something new. */
  step?: string;
  quiet?: boolean;
  disabled?: boolean;
  onAct(): Promise<unknown>;
  children: ComponentChildren;
}

/**
 * A button for what cannot be taken back. It is deaf for its first moment, since the server is quick enough to put
 * the next step under the second half of a double tap.
 */
export function Action({ step = "", onAct, ...rest }: Props) {
  const [settled, setSettled] = useState<string>();
  const [sending, setSending] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(step), settlesIn);
    return () => clearTimeout(timer);
  }, [step]);

  const deaf = sending || settled !== step;
  async function act() {
    if (deaf) return;
    setSending(true);
    await onAct();
    setSending(false);
  }
  // Unlike `disabled`, this keeps the keyboard's focus.
  return <Button aria-disabled={deaf} onClick={act} {...rest} />;
}
