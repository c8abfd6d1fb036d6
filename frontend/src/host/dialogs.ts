import { signal } from "@preact/signals";

/** The dialog that is open, of those that menus and several screens can ask for. */
export const dialog = signal<
  "tv" | "cohost" | "network" | "door" | "local" | "checklist" | "shortcuts" | "about" | undefined
>(undefined);

export function openDialog(name: typeof dialog.value): () => void {
  return () => {
    dialog.value = name;
  };
}

export const closeDialog = openDialog(undefined);
