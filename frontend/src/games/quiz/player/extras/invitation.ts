import { useEffect } from "preact/hooks";
import { announcement } from "../../../../player/announcements";
import { listed } from "../../../../ui/words";

/** Time for a screen reader to say how the clue ended first. */
const afterTheRuling = 1200;

/** Tells a screen reader who can be called out. */
export function useInvitation(names: string[]): void {
  const words = listed(names);
  useEffect(() => {
    if (!words) return;
    const timer = setTimeout(() => {
      announcement.value = `You can call out ${words}`;
    }, afterTheRuling);
    return () => clearTimeout(timer);
  }, [words]);
}
