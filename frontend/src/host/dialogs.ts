import { signal } from "@preact/signals";

type OfRoom = "tv" | "cohost" | "door" | "local" | "checklist" | "shortcuts" | "next" | "seat";
type OfApp = "network" | "settings" | "restore" | "about" | "terminals" | "outdoors";

/** The dialog that is open, of those that menus and several screens can ask for. */
export const dialog = signal<OfRoom | OfApp | undefined>(undefined);

export function openDialog(name: typeof dialog.value): () => void {
  return () => {
    dialog.value = name;
  };
}

export const closeDialog = openDialog(undefined);
