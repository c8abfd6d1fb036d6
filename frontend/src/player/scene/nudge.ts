import { useEffect } from "preact/hooks";

const pattern = [80, 60, 80];

/** Shakes the phone once for each move that is this player's to make. `move` names the one that is due, if any. */
export function useNudge(move: string | undefined): void {
  useEffect(() => {
    if (move) navigator.vibrate?.(pattern);
  }, [move]);
}
