import { Tip } from "../../../host/controls/Tip";
import type { HostView } from "../blanks.gen";

/** Why the game cannot start yet. */
export function Obstacle({ view: { setup } }: { view: HostView }) {
  return setup?.obstacle ? <Tip tone="warn">{setup.obstacle}</Tip> : null;
}
