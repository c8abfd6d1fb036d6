import { messageOf, request } from "../../connection/api";
import type { Saved, Saving } from "../../connection/protocol.gen";
import { notify } from "../../ui/notices";
import type { Session } from "../session";

/** A browser may go on reading a download for a while after the click. */
const keptFor = 60_000;

/**
 * Saves an export, a game's results, a backup, or with none of them the blank template. It resolves to words that say
 * where the file went, or to nothing if it was cancelled or refused.
 */
export async function save(session: Session, saving: Saving, fileName: string): Promise<string | undefined> {
  if (session.desktop) {
    // The app's own window cannot download.
    const saved = await session.attempt<Saved>("POST", "/api/desktop/save", saving);
    return saved?.path && `Saved as ${saved.path}`;
  }
  try {
    const href = URL.createObjectURL(await request<Blob>("GET", pathOf(saving), { token: session.token, file: true }));
    Object.assign(document.createElement("a"), { href, download: fileName }).click();
    setTimeout(() => URL.revokeObjectURL(href), keptFor);
    return `Look for “${fileName}” in your downloads.`;
  } catch (error) {
    notify(messageOf(error));
    return undefined;
  }
}

function pathOf({ document, format, game, backup, kind = "" }: Saving): string {
  if (backup) return "/api/backup";
  if (document) return `/api/library/${document}/exports/${format}`;
  return game ? `/api/history/${game}/results` : `/api/csv/template?kind=${kind}`;
}
