import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useConnection } from "../../connection/context";
import type { Desk } from "../../connection/protocol.gen";
import { stampOf } from "../../connection/stamp";

/** Gamepads send no events for their buttons. They stamp each change themselves, so this bounds only the delay. */
const padInterval = 4;

/** While it is set, the next key or button goes to it, and buzzes for nobody. */
export const learner = signal<((key: string) => void) | undefined>(undefined);

/** Keys that the page cannot do without. */
const reserved = ["Escape", "Tab"];

/** "Key Q", "Numpad 7", "Gamepad 1, button 3". */
export function keyName(key: string): string {
  const [, pad, button] = key.match(/^Pad(\d+)\.(\d+)$/) ?? [];
  if (pad && button) return `Gamepad ${Number(pad) + 1}, button ${Number(button) + 1}`;
  return key.replace(/^Digit/, "Key").replace(/([a-z])([A-Z\d])/g, "$1 $2");
}

/** Whether a shortcut, named as it is shown, has been given to a player as their buzzer. */
export function isBuzzer({ seats }: Desk, shortcut: string): boolean {
  return seats.some(({ key }) => key === shortcut || key === `Key${shortcut}`);
}

/** Makes buzzers of this computer's keys and gamepad buttons. A buzzer's key is no longer a shortcut. */
export function useLocalBuzzers(desk: Desk, enabled: boolean): void {
  const connection = useConnection();
  const seats = new Map(desk.seats.map(({ key, seat }) => [key, seat]));

  /** Returns whether the key was taken. */
  function pressed(key: string, event: { timeStamp: number; repeat?: boolean }): boolean {
    const learn = learner.peek();
    const seat = seats.get(key);
    if (event.repeat) return Boolean(learn ?? seat);
    if (learn) learn(key);
    else if (seat) connection.press(stampOf(event, performance.now()), seat);
    return Boolean(learn ?? seat);
  }
  const newest = useRef(pressed);
  newest.current = pressed;

  useLayoutEffect(() => {
    if (!enabled) return;
    function listen(event: KeyboardEvent) {
      const typing = event.target instanceof HTMLInputElement && !learner.peek();
      if (typing || event.ctrlKey || event.metaKey || !event.code || reserved.includes(event.code)) return;
      if (!newest.current(event.code, event)) return;
      event.preventDefault();
      event.stopImmediatePropagation();
    }
    window.addEventListener("keydown", listen, true);
    return () => window.removeEventListener("keydown", listen, true);
  }, [enabled]);

  const wantsPads = enabled && (learner.value !== undefined || desk.seats.some(({ key }) => key?.startsWith("Pad")));
  useLayoutEffect(() => (wantsPads ? watchPads((key, event) => newest.current(key, event)) : undefined), [wantsPads]);
}

/** Reports each gamepad button as it goes down, until the returned function is called. */
function watchPads(onPress: (key: string, event: { timeStamp: number }) => void): () => void {
  let held = buttonsDown();
  const timer = setInterval(() => {
    const down = buttonsDown();
    for (const [key, timeStamp] of down) if (!held.has(key)) onPress(key, { timeStamp });
    held = down;
  }, padInterval);
  return () => clearInterval(timer);
}

function buttonsDown(): Map<string, number> {
  const down = new Map<string, number>();
  // Some browsers offer no gamepads to a page on plain HTTP, unless it is localhost.
  for (const pad of navigator.getGamepads?.() ?? []) {
    pad?.buttons.forEach(({ pressed }, button) => {
      if (pressed) down.set(`Pad${pad.index}.${button}`, pad.timestamp);
    });
  }
  return down;
}
