import { isBuzzer } from "./buzzers";
import { useHosting } from "./hosting";

/** A key to press, unless it is someone's buzzer. */
export function Shortcut({ name }: { name: string }) {
  return isBuzzer(useHosting().desk, name) ? null : <kbd>{name}</kbd>;
}
