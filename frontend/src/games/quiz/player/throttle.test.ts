import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { throttle } from "./throttle";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test("a fast typist is heard at once, then once a gap, and to the last letter", () => {
  const inTurn = throttle(100);
  const sent: string[] = [];
  for (const text of ["T", "Ti", "Tit", "Tita", "Titan"]) {
    inTurn(() => sent.push(text));
    vi.advanceTimersByTime(30);
  }
  expect(sent).toEqual(["T", "Tita"]);
  vi.runAllTimers();
  expect(sent).toEqual(["T", "Tita", "Titan"]);

  inTurn(() => sent.push("Titania"));
  expect(sent.at(-1)).toBe("Titania");
});
