import { useEffect, useState } from "preact/hooks";

/** Counts up by itself, staying on each number for the milliseconds that `stayOn` gives it, or else for good. */
export function useTurns(stayOn: (turn: number) => number | undefined): number {
  const [turn, setTurn] = useState(0);
  const stay = stayOn(turn);
  useEffect(() => {
    if (stay === undefined) return;
    const timer = setTimeout(() => setTurn(turn + 1), stay);
    return () => clearTimeout(timer);
  }, [stay, turn]);
  return turn;
}
