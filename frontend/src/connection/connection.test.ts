import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Connection } from "./connection";
import type { Up } from "./protocol.gen";

let lines: Line[];

/** A socket with the test at its other end. */
class Line {
  static readonly OPEN = 1;
  readyState = 0;
  heard: Up[] = [];
  onopen?: () => void;
  onclose?: () => void;
  onmessage?: (event: { data: string }) => void;

  constructor() {
    lines.push(this);
  }
  send(text: string) {
    this.heard.push(JSON.parse(text));
  }
  close() {
    this.readyState = 3;
  }
  say(message: object) {
    this.onmessage?.({ data: JSON.stringify(message) });
  }
}

/** Answers the latest attempt to connect. */
function pickUp(): Line {
  const line = lines[lines.length - 1];
  line.readyState = Line.OPEN;
  line.onopen?.();
  line.say({ t: "view", view: { title: "Quiz" } });
  return line;
}

beforeEach(() => {
  lines = [];
  vi.useFakeTimers();
  vi.stubGlobal("WebSocket", Line);
  vi.stubGlobal("fetch", vi.fn().mockRejectedValue(new TypeError("unreachable")));
  vi.stubGlobal("location", { origin: "http://party.test" });
  vi.stubGlobal("document", new EventTarget());
  vi.stubGlobal("window", Object.assign(new EventTarget(), { setTimeout }));
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("a command and a draft outlast a lost line, but a press does not", async () => {
  const connection = new Connection("token");
  const first = pickUp();
  const saved = connection.send("wager", { amounts: [5] }, "prompt");
  first.onclose?.();
  connection.press(100);
  connection.draft("Titan", "prompt");
  vi.advanceTimersByTime(200);

  const second = pickUp();
  expect(second.heard.map(({ t }) => t)).toEqual(["hello", "draft", "do"]);
  expect(second.heard[2]).toEqual(first.heard[1]);
  second.say({ t: "ack", id: second.heard[2].id });
  await expect(saved).resolves.toBeUndefined();
});

test("a silent line is given up, and the last view stays on the screen", () => {
  const connection = new Connection("token");
  pickUp();
  vi.advanceTimersByTime(4000);
  expect(connection.online.value).toBe(false);
  expect(connection.view.value?.title).toBe("Quiz");
  expect(lines).toHaveLength(2);
});

test("a tab that was replaced does not take the seat back, even when it wakes", () => {
  const connection = new Connection("token");
  pickUp().say({ t: "bye", bye: "replaced" });
  document.dispatchEvent(new Event("visibilitychange"));
  vi.advanceTimersByTime(60_000);
  expect(connection.farewell.value).toBe("replaced");
  expect(lines).toHaveLength(1);
});

test("a socket that hangs gives way to polling", async () => {
  new Connection("token");
  await vi.advanceTimersByTimeAsync(3200);
  expect(fetch).toHaveBeenCalledWith("/api/poll", expect.objectContaining({ method: "POST" }));
});

test("a page goes back to its socket when polling was only the first to find the server again", async () => {
  const connection = new Connection("token");
  pickUp().onclose?.();
  await vi.advanceTimersByTimeAsync(200);
  fetch.mockResolvedValueOnce({ ok: true, json: async () => ({ line: "L" }) });
  fetch.mockResolvedValueOnce({ ok: true, json: async () => [{ t: "view", view: { title: "Polled" } }] });
  lines[1].onclose?.();
  await vi.advanceTimersByTimeAsync(400);
  expect(connection.view.value?.title).toBe("Polled");
  expect(lines).toHaveLength(3);
  pickUp();
  expect(connection.online.value).toBe(true);
});
