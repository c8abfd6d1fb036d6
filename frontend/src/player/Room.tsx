import { useState } from "preact/hooks";
import { Seated } from "./Seated";
import type { Seat } from "./seat";

/** Holds a seat. Taking it back from another tab starts over with a new connection. */
export function Room({ seat }: { seat: Seat }) {
  const [sitting, setSitting] = useState(0);
  return <Seated key={sitting} seat={seat} onRetake={() => setSitting(sitting + 1)} />;
}
