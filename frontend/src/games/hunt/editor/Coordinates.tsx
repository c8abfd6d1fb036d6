import { useState } from "preact/hooks";
import { Field } from "../../../host/controls/Field";
import { Tip } from "../../../host/controls/Tip";
import type { Position } from "../hunt.gen";
import { positionIn } from "./trail";

/** A pin in figures, which may be pasted from any map. */
export function Coordinates({ pin, onPin }: { pin?: Position; onPin(to: Position): void }) {
  const [typed, setTyped] = useState<string>();
  const unread = !!typed && !positionIn(typed);

  function type(text: string) {
    const to = positionIn(text);
    setTyped(text);
    if (to) onPin(to);
  }

  return (
    <>
      <Field
        label="Latitude, longitude"
        placeholder="50.0875, 14.4213"
        value={typed ?? (pin ? `${pin.lat.toFixed(6)}, ${pin.lng.toFixed(6)}` : "")}
        onValue={type}
        onBlur={() => unread || setTyped(undefined)}
      />
      {unread && <Tip tone="warn">That is no position yet. One looks like 50.0875, 14.4213.</Tip>}
    </>
  );
}
