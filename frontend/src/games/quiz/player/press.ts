import { useEffect, useRef, useState } from "preact/hooks";
import { serverTime } from "../../../connection/clock";
import { useConnection } from "../../../connection/context";
import type { PlayerView } from "../quiz.gen";
import { clunk } from "./clunk";
import type { Echo } from "./look";
import { vibrate } from "./vibration";

/** Longer than a roll call and the trip back. A press with no result by then did not count. */
const resultWithin = 900;
/** A lockout is over too soon to read, so its words stay this long unless the buzzers open. */
const timeToRead = 900;

/**
 * Sends presses, and guesses at once what became of each. The guess is only for show: every press goes to the
 * server, which judges it.
 */
export function usePress({ buzzer, clue, phase, prompt }: PlayerView, open: boolean) {
  const connection = useConnection();
  const [lockedAt, lock] = useBriefly<number>();
  const [scoldedAt, scold] = useBriefly<number>();
  const [pressedIn, showPressed] = useBriefly<string>();
  const unanswered = useRef<string>();

  // A press that went into a dead line is made again on the next one, if the same race is still on. It counts from then.
  const online = connection.online.value;
  useEffect(() => {
    if (online && unanswered.current === prompt) connection.press(performance.now());
  }, [connection, online, prompt]);

  function press(stamp: number): void {
    const clock = connection.view.peek()?.clock;
    if (!buzzer || !clock || clock.paused || !connection.online.peek()) return;
    connection.press(stamp);

    const opens = clue?.opens === undefined ? Number.POSITIVE_INFINITY : serverTime(clock, clue.opens);
    if (phase !== "answering" && connection.serverTime(stamp) < opens) {
      lock(stamp, buzzer.lockout);
      scold(stamp, timeToRead);
      vibrate("early");
      clunk();
    } else if (lockedAt === undefined) {
      if (phase === "racing") unanswered.current = prompt;
      showPressed(prompt, resultWithin);
      vibrate("press");
    }
  }

  let echo: Echo | undefined;
  if (pressedIn === prompt) echo = "pressed";
  else if (lockedAt !== undefined || (scoldedAt !== undefined && !open && phase !== "answering")) echo = "early";
  return { press, echo, lockedAt: lockedAt ?? scoldedAt };
}

/** A value that clears itself some time after it was last set. */
function useBriefly<T>(): [T | undefined, (value: T, millis: number) => void] {
  const [held, hold] = useState<{ value: T; until: number }>();
  useEffect(() => {
    if (!held) return;
    const timer = setTimeout(() => hold(undefined), held.until - performance.now());
    return () => clearTimeout(timer);
  }, [held]);
  return [held?.value, (value, millis) => hold({ value, until: performance.now() + millis })];
}
