import { useEffect, useState } from "preact/hooks";
import type { Clock } from "./hunt.gen";

export interface Reading {
  used: number;
  /** Below 0 in overtime. */
  left: number;
  /** What is left of a freeze. */
  frozen: number;
}

/** Reads a team's clock at a game time. */
export function read(clock: Clock, limit: number, now: number): Reading {
  const run = clock.state === "running" ? now - (clock.since ?? now) : 0;
  const used = clock.used + Math.max(0, run);
  // A page's time may be a little behind the server's, which is no freeze.
  return { used, left: limit + clock.extra - used, frozen: run < -2000 ? -run : 0 };
}

/** 4:05, or 1:04:05. */
export function span(millis: number): string {
  const seconds = Math.ceil(Math.abs(millis) / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const two = (number: number) => `${number}`.padStart(2, "0");
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
}

export const signedSpan = (millis: number) => `${millis < 0 ? "−" : "+"}${span(millis)}`;

/** The time that is left, or with a plus, the overtime. */
export const dial = (left: number) => `${left < 0 ? "+" : ""}${span(left)}`;

/** Renders again often enough for a clock's seconds. */
export function useTicking(): void {
  const [, rerender] = useState({});
  useEffect(() => {
    const timer = setInterval(() => rerender({}), 250);
    return () => clearInterval(timer);
  }, []);
}
