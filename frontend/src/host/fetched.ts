import { useCallback, useEffect, useState } from "preact/hooks";
import { useSession } from "./session";

/**
 * Keeps a route's answer, and returns it with a function that asks again. With `every`, it also asks that often, in
 * milliseconds, and quietly: the server may be restarting.
 */
export function useFetched<T>(path: string, every?: number): [T | undefined, () => Promise<void>] {
  const session = useSession();
  const [answer, setAnswer] = useState<T>();
  const refresh = useCallback(async () => {
    const fresh = await session.attempt<T>("GET", path);
    if (fresh !== undefined) setAnswer(fresh);
  }, [session, path]);

  useEffect(() => {
    void refresh();
    if (every === undefined) return;
    const timer = setInterval(() => session.call<T>("GET", path).then(setAnswer, () => undefined), every);
    return () => clearInterval(timer);
  }, [session, path, every, refresh]);
  return [answer, refresh];
}
