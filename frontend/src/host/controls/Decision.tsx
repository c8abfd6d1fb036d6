import type { ComponentChildren } from "preact";
import { Button } from "./Button";

interface Props {
  disabled?: boolean;
  onCancel(): void;
  /** The words on the button that submits. */
  children: ComponentChildren;
}

/** The foot of a dialog that is a form. */
export function Decision({ disabled, onCancel, children }: Props) {
  return (
    <>
      <Button big onClick={onCancel}>
        Cancel
      </Button>
      <Button big look="primary" type="submit" disabled={disabled}>
        {children}
      </Button>
    </>
  );
}
