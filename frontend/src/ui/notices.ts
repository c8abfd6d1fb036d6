import { signal } from "@preact/signals";

const shownFor = 5000;
let timer = 0;

/** The line that `Notice` shows. */
export const notice = signal<string | undefined>(undefined);

/** Tells the user something for a few seconds, in place of whatever they were told before. */
export function notify(message: string): void {
  notice.value = message;
  clearTimeout(timer);
  timer = window.setTimeout(() => {
    notice.value = undefined;
  }, shownFor);
}
