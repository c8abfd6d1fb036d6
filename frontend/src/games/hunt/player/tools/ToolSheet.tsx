import { X } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { Button } from "../Button";
import { Note } from "../Note";
import parts from "../parts.module.css";
import { usePlay } from "../play";
import { Sheet } from "../Sheet";
import { Alarm } from "./Alarm";
import { Camera } from "./Camera";
import { Compass } from "./Compass";
import { mirrored, reddened } from "./lenses";
import { Morse } from "./Morse";
import { Scanner } from "./Scanner";
import type { ToolName } from "./tools";
import styles from "./tools.module.css";

export function ToolSheet({ tool, onClose }: { tool: ToolName; onClose(): void }) {
  const { say, locator } = usePlay();
  // An entry in the history makes Back close the tool, and not leave the hunt.
  useEffect(() => {
    if (locator.atDesk) return;
    history.pushState("tool", "");
    window.addEventListener("popstate", onClose);
    return () => {
      window.removeEventListener("popstate", onClose);
      if (history.state === "tool") history.back();
    };
  }, [locator, onClose]);
  const tools = {
    mirror: <Camera label={say.mirror} lens={mirrored} holdable />,
    red_filter: <Camera label={say.red_filter} lens={reddened} holdable />,
    scan: <Scanner onScanned={onClose} />,
    compass: <Compass />,
    morse: <Morse />,
    alarm: <Alarm />,
  };
  const allowed = isSecureContext || tool === "morse" || tool === "alarm";
  return (
    <Sheet label={say[tool]} onClose={onClose}>
      <div class={parts.column}>
        <header class={styles.header}>
          <h1 class={parts.heading}>{say[tool]}</h1>
          <Button onClick={onClose}>
            <X /> {say.close}
          </Button>
        </header>
        {allowed ? tools[tool] : <Note>{say.insecure}</Note>}
      </div>
    </Sheet>
  );
}
