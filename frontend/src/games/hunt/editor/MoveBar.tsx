import { useState } from "preact/hooks";
import { Button } from "../../../host/controls/Button";
import { Field } from "../../../host/controls/Field";
import { Row } from "../../../host/controls/Row";
import { Tip } from "../../../host/controls/Tip";
import { onEnter } from "../../../host/keys";
import { notify } from "../../../ui/notices";
import type { Position } from "../hunt.gen";
import { MyPosition } from "./MyPosition";
import { positionIn } from "./trail";

/** The three ways to say where the whole trail is to start. */
export function MoveBar({ onMove, onCancel }: { onMove(to: Position): void; onCancel(): void }) {
  const [typed, setTyped] = useState("");

  function move() {
    const to = positionIn(typed);
    if (to) onMove(to);
    else notify("Coordinates look like 50.0875, 14.4213. Most map apps copy them when you hold a finger on a place.");
  }

  return (
    <>
      <Tip tone="good" title="Click the map where the trail should start">
        Every pin moves along. Afterwards, drag each to a spot that is safe to walk to.
      </Tip>
      <Field label="Or paste coordinates, or a map’s link" value={typed} onValue={setTyped} onKeyDown={onEnter(move)}>
        <Button onClick={move}>Move there</Button>
      </Field>
      <Row even>
        <MyPosition roughly label="Move it to me" onPosition={onMove} />
        <Button onClick={onCancel}>Cancel</Button>
      </Row>
    </>
  );
}
