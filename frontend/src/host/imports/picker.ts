import { signal } from "@preact/signals";
import { chooseFiles } from "../chooseFiles";
import type { Session } from "../session";
import type { Folder } from "./folders";

/** The files and folders that this page was last given to import. */
export const chosen = signal<(File | Folder)[]>([]);

export function isMedia(file: File | Folder): boolean {
  return file instanceof File && /^(image|audio|video)\//.test(file.type);
}

/** The kind that the host meant a file to be, where that is known. */
export const meantAs = new WeakMap<File | Folder, string | undefined>();

/** Imports text as if it were a file. */
export function importCells(text: string, kind?: string): void {
  const file = new File([text], "Pasted cells");
  meantAs.set(file, kind);
  chosen.value = [file];
}

/** Imports the cells or the files that were pasted. */
export function importClipboard(clipboard: DataTransfer): void {
  const text = clipboard.getData("text/plain");
  const files = [...clipboard.files];
  // Spreadsheets copy a picture of the cells along with their text, and file managers the names along with the files.
  if (text.trim() && files.every(isMedia)) importCells(text);
  else chosen.value = files;
}

/** Asks for files to import: with the system's dialog in the app, and with the browser's elsewhere. */
export function pickFiles(session: Session): void {
  if (session.desktop) {
    void session.attempt("POST", "/api/desktop/files");
    return;
  }
  chooseFiles({ multiple: true }, (...files) => {
    chosen.value = files;
  });
}
