import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";

/** The line that `Announcer` reads out. */
export const announcement = signal("");

/** Tells a screen reader what the phone now shows, whenever the words change. */
export function useAnnouncement(...sentences: (string | undefined)[]): void {
  const words = sentences.filter(Boolean).join(" – ");
  useEffect(() => {
    announcement.value = words;
    // Or the same words, said again later, would not be a change.
    return () => {
      if (announcement.peek() === words) announcement.value = "";
    };
  }, [words]);
}
