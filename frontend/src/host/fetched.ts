import { useCallback, useEffect, useRef, useState } from "preact/hooks";
import { useSession } from "./session";

/**
 * Keeps a route's answer, and returns it with a function that asks again. With `every`, it also asks that often, in
 * milliseconds, and quietly: the server may be restarting.
 */
export function useFetched<T>(path: string, every?: number): [T | undefined, () => Promise<void>] {
  const session = useSession();
  const [answer, setAnswer] = useState<T>();
  const turns = useRef({ asked: 0, kept: 0 }).current;
  const keep = useCallback(
    async (asking: Promise<T | undefined>) => {
      const turn = ++turns.asked;
      const fresh = await asking;
      // Answers can overtake each other.
      if (fresh === undefined || turn < turns.kept) return;
      turns.kept = turn;
      setAnswer(fresh);
    },
    [turns],
  );
  const refresh = useCallback(() => keep(session.attempt<T>("GET", path)), [keep, session, path]);

  useEffect(() => {
    void refresh();
    if (every === undefined) return;
    const timer = setInterval(() => keep(session.call<T>("GET", path).catch(() => undefined)), every);
    return () => clearInterval(timer);
  }, [session, path, every, keep, refresh]);
  return [answer, refresh];
}
