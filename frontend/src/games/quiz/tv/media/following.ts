import { useLayoutEffect, useRef } from "preact/hooks";
import type { Direction } from "./projection";

/** Calls back at each moment at which a player must check its place, and when `ready` changes. */
export function useFollowing(direction: Direction, ready: unknown, follow: () => (() => void) | undefined): void {
  const latest = useRef(follow);
  latest.current = follow;
  const { moment } = direction;
  useLayoutEffect(() => (ready && moment ? latest.current() : undefined), [moment, ready]);
}
