import { signal } from "@preact/signals";
import type { Session } from "../session";

/** The files that this page was last given to import. */
export const chosen = signal<File[]>([]);

/** Asks for files to import: with the system's dialog in the app, and with the browser's elsewhere. */
export function pickFiles(session: Session): void {
  if (session.desktop) {
    void session.attempt("POST", "/api/desktop/files");
    return;
  }
  const input = Object.assign(document.createElement("input"), { type: "file", multiple: true });
  input.onchange = () => {
    chosen.value = [...(input.files ?? [])];
  };
  input.click();
}
