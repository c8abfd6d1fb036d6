import { signal } from "@preact/signals";

const shownFor = 5000;
let timer = 0;

/** The line that `Notice` shows. */
export const notice = signal<string | undefined>(undefined);
/** Whether that line is no trouble. */
export const calm = signal(false);

/** Like {@link notify}, for news that is no trouble. */
export function inform(message: string, millis?: number): void {
  notify(message, millis);
  calm.value = true;
}

/** Tells the user of trouble for a few seconds, in place of whatever they were told before. */
export function notify(message: string, millis = shownFor): void {
  notice.value = message;
  calm.value = false;
  clearTimeout(timer);
  timer = window.setTimeout(() => {
    notice.value = undefined;
  }, millis);
}
