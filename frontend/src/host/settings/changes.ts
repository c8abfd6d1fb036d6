import { signal } from "@preact/signals";
import { messageOf } from "../../connection/api";
import { tabMemory } from "../../connection/memory";
import type { Folder } from "../../connection/protocol.gen";
import { inform } from "../../ui/notices";
import { ask } from "../controls/Question";
import { save } from "../library/saving";
import type { Session } from "../session";

/** What is being done to the data, and how it went wrong. Unlike a notice, that stays until it has been read. */
export const working = signal<{ doing: string; failure?: string } | undefined>(undefined);

const newsKey = "host.news";

/** Replaces or moves the data, and then loads the page again: nothing that it knows still holds. */
async function change(doing: string, done: string, request: () => Promise<unknown>): Promise<void> {
  working.value = { doing };
  try {
    await request();
  } catch (error) {
    working.value = { doing, failure: messageOf(error) };
    return;
  }
  for (const key of ["host.room", "host.edited"]) tabMemory.set(key);
  tabMemory.set(newsKey, done);
  location.reload();
}

export function greetAfterChange(): void {
  const news = tabMemory.get(newsKey);
  tabMemory.set(newsKey);
  if (news) inform(news);
}

/** Restores a file, or the automatic backup of that name. */
export function restore(session: Session, backup: File | string): Promise<void> {
  return change("Restoring the backup", "The backup has been restored.", () =>
    typeof backup === "string"
      ? session.call("POST", `/api/restore/${encodeURIComponent(backup)}`)
      : session.call("POST", "/api/restore", backup),
  );
}

export async function moveData(session: Session, folder: Folder): Promise<void> {
  const text =
    `Your boards, media, games and automatic backups go to ${folder.path}, or if that has other files, ` +
    "to a folder called Parlor inside it. Parlor will need that drive to start.";
  if (!(await ask({ title: "Move your data?", text, yes: "Move it" }))) return;
  await change("Moving your data", "Your data has been moved.", () =>
    session.call("PUT", "/api/settings/folder", folder),
  );
}

/** Set while a backup is being written. The host can go on playing meanwhile. */
export const backingUp = signal(false);

export async function backUp(session: Session): Promise<void> {
  if (backingUp.value) return;
  backingUp.value = true;
  const today = new Date().toLocaleDateString("sv"); // Swedish writes the year first.
  const news = await save(session, { backup: true }, `Parlor ${today}.parlorbackup`);
  backingUp.value = false;
  if (news) inform(news);
}
