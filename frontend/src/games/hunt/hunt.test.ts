import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { dial, read } from "./clock";
import { moveTrail, positionIn } from "./editor/trail";
import { choices, featuresOf } from "./face/features";
import { bearing, distance } from "./geo";
import { morseTable } from "./morse";
import { markUp } from "./Rich";

const onServer = (file) =>
  readFileSync(new URL(`../../../../backend/games/hunt/content/${file}`, import.meta.url), "utf8");

test("the pages know the server's faces and its Morse code", () => {
  for (const [part, among] of Object.entries(choices)) {
    expect(onServer("face.go").replace(/\s+/g, " ")).toContain(
      `"${part}": {${among.map((one) => `"${one}"`).join(", ")}}`,
    );
  }
  for (const { sign, code } of morseTable) expect(onServer("morse.go")).toContain(`'${sign.toLowerCase()}': "${code}"`);
});

test("a seed keeps its villain, and a chosen part changes no other", () => {
  const { parts } = featuresOf({ seed: 42 });
  expect(Object.values(parts).join(" ")).toMatchInlineSnapshot(
    `"rogue long long sly hook grin full none monocle none"`,
  );
  expect(featuresOf({ seed: 42, parts: { hat: "bowler" } }).parts).toEqual({ ...parts, hat: "bowler" });
  const faces = Array.from({ length: 100 }, (_, seed) => JSON.stringify(featuresOf({ seed })));
  expect(new Set(faces).size).toBe(100);
});

test("only the allowed tags become elements, however they are nested", () => {
  const shape = (node) =>
    typeof node === "string" ? node : `[${node.type}:${[node.props.children ?? []].flat().map(shape).join("")}]`;
  expect(markUp("a<b>b<i>c</i></u>\n<img src=x><b onclick=x>d").map(shape).join("")).toBe(
    "a[b:b[i:c][br:]<img src=x><b onclick=x>d]",
  );
});

test("a clock runs, stands while it is frozen, and goes into overtime", () => {
  const clock = { state: "running", used: 10_000, since: 100_000, extra: -5000 };
  expect(read(clock, 60_000, 40_000)).toEqual({ used: 10_000, left: 45_000, frozen: 60_000 });
  expect(dial(read(clock, 60_000, 215_000).left)).toBe("+1:10");
  expect(dial(read({ ...clock, state: "paused" }, 3_620_000, 215_000).left)).toBe("1:00:05");
});

test.each([[{ lat: 0, lng: 0 }], [{ lat: 69.6, lng: 18.9 }], [{ lat: -16.8, lng: 179.999 }]])(
  "a trail keeps its shape at %j",
  (to) => {
    const [first, second] = [
      { lat: 51.5, lng: -0.16 },
      { lat: 51.501, lng: -0.157 },
    ];
    const hunt = { stations: [{}, { ...first }, { ...second }] };
    moveTrail(hunt, to);
    const [unpinned, start, end] = hunt.stations;
    expect([unpinned, start]).toEqual([{}, to]);
    expect(distance(start, end)).toBeCloseTo(distance(first, second), 0);
    expect(bearing(start, end)).toBeCloseTo(bearing(first, second), 0);
  },
);

test.each([
  ["50.0875, 14.4213", { lat: 50.0875, lng: 14.4213 }],
  ["33.865° S, 70.25° W", { lat: -33.865, lng: -70.25 }],
  ["https://maps.example/#map=17/48.2/16.37", { lat: 48.2, lng: 16.37 }],
  ["151.2, -33.8", undefined],
  [`50°04'48.0"N 14°25.2'E`, { lat: 50.08, lng: 14.42 }],
  ["Prague", undefined],
])("%s is %j", (text, position) => expect(positionIn(text)).toEqual(position));
