import { Download } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import { useWindowEvent } from "../events";
import styles from "./DropVeil.module.css";

/** On Linux the window is told of a file as an address, or of nothing. */
const mayBeFiles = (types: readonly string[] = []) => types.includes("Files") || !types.includes("text/plain");

/** Shows that a file which is being dragged over the window can be let go. */
export function DropVeil() {
  const [over, setOver] = useState<EventTarget | null>(null);
  const own = useRef(false);
  useWindowEvent<DragEvent>("dragenter", ({ target, dataTransfer }) => {
    if (!own.current && mayBeFiles(dataTransfer?.types)) setOver(target);
  });
  // The next element is entered before the last is left, so leaving the newest is leaving the window.
  useWindowEvent("dragleave", ({ target }) => setOver((newest) => (newest === target ? null : newest)));
  useWindowEvent("drop", () => setOver(null));
  // No pointer moves during a drag, so this ends one whose end the web view kept to itself.
  useWindowEvent("pointermove", () => setOver(null));
  useWindowEvent("dragstart", () => (own.current = true));
  useWindowEvent("dragend", () => (own.current = false));
  if (!over) return null;
  return (
    <div class={styles.veil}>
      <h2>
        <Download /> Let go to import it
      </h2>
    </div>
  );
}
