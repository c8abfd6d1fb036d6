import type { Printout } from "../../connection/protocol.gen";
import { ask } from "../controls/Question";
import type { Session } from "../session";

/** Opens a document's printout in a browser's tab, to be printed from there. */
export async function printSheet(session: Session, documentId: string): Promise<void> {
  const printout = await session.attempt<Printout>("POST", `/api/library/${documentId}/print`);
  if (!printout?.url || openTab(printout.url)) return;
  // Pop-up blockers let a tab through only just after a click, so ask for another.
  const text = "Your browser held back the new tab.";
  if (await ask({ title: "It is ready to print", text, yes: "Open it" })) openTab(printout.url);
}

function openTab(url: string): boolean {
  // With "noopener", a blocked tab cannot be told from an opened one.
  const tab = window.open(url, "_blank");
  if (tab) tab.opener = null;
  return tab !== null;
}
