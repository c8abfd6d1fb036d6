import { expect, test } from "vitest";
import { gameTime, serverTime } from "./clock";

const running = { paused: false, at: 700, since: 5000 };

test("game time waits for the clock to start, and then runs with the server's", () => {
  expect([4000, 5000, 5300].map((server) => gameTime(running, server))).toEqual([700, 700, 1000]);
  expect(serverTime(running, 1000)).toBe(5300);
});

test("buzzers that were open before a pause light again as it ends", () => {
  expect(serverTime(running, 200)).toBe(5000);
});

test("no moment comes during a pause", () => {
  const paused = { ...running, paused: true };
  expect(gameTime(paused, 9000)).toBe(700);
  expect(serverTime(paused, 200)).toBe(Number.POSITIVE_INFINITY);
});
