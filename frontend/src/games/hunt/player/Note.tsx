import { Info, type LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";
import parts from "./parts.module.css";

/** Says why something does not work, or not yet. */
export function Note({ Icon = Info, children }: { Icon?: LucideIcon; children: ComponentChildren }) {
  return (
    <p class={parts.note} role="status">
      <Icon /> <span>{children}</span>
    </p>
  );
}
