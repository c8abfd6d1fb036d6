import { signal } from "@preact/signals";
import type { Held, Linking } from "../../connection/protocol.gen";
import { notify } from "../../ui/notices";
import type { Session } from "../session";

/** The server refuses a larger file too, but a browser would send all of it before reading the answer. */
const maxFile = 50 * 2 ** 20;

/** A file, a link to one, or one that was dropped on the app's window and that only the server has seen. */
export type MediaSource = Blob | Linking;

/** Set while an editor is open. It is given the media that were dropped on the app's window, by their offers' ids. */
export const mediaTaker = signal<((offer: string) => Promise<void>) | undefined>(undefined);

/** Adds a file to the library. The hint decides for one that could be a sound or a video. A refusal is shown. */
export async function hold(session: Session, source: MediaSource, hint?: Held["kind"]): Promise<Held | undefined> {
  const query = hint ? `?kind=${hint}` : "";
  if (!(source instanceof Blob)) return session.attempt<Held>("POST", `/api/media/link${query}`, source);
  if (source.size <= maxFile) return session.attempt<Held>("POST", `/api/media${query}`, source);
  notify("This file is larger than 50 MB. Shorten it or scale it down, or for a video, link to it on YouTube.");
  return undefined;
}

/** Whether this browser can play a sound or a video. One that it takes long to judge passes. */
export function canPlay({ kind, url }: Held): Promise<boolean> {
  const patience = 5000;
  if (kind === "picture") return Promise.resolve(true);
  const player = Object.assign(document.createElement("video"), { preload: "auto", muted: true, src: url });
  return new Promise<boolean>((resolve) => {
    // A video whose picture cannot be decoded still loads, as a sound.
    player.onloadeddata = () => resolve(kind === "sound" || player.videoWidth > 0);
    player.onerror = () => resolve(false);
    setTimeout(resolve, patience, true);
  }).finally(() => {
    player.removeAttribute("src");
    player.load();
  });
}
