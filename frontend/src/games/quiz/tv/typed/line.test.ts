import { expect, test } from "vitest";
import { labelsAt, placesOf, placesWith } from "./line";

test.each([
  ["one guess", [7]],
  ["a cluster and a wild guess", [1, 1.001, 1.002, 1.003, 1.004, 1e15]],
  ["the largest numbers there are", [-1.7e308, 1.7e308]],
  ["a crowd", [-1e9, -40, -3, 0, 1, 2, 3, 4, 5, 6, 900, 1e12, 1e13]],
])("%s: dots keep apart, and labels stay on the card without overlapping", (_, values) => {
  const places = placesOf(values);
  const { width, lefts } = labelsAt(places);
  lefts.forEach((left, at) => {
    expect(places[at] - (places[at - 1] ?? 0)).toBeGreaterThan(1);
    expect(left + 1e-9).toBeGreaterThanOrEqual(at < 2 ? 0 : lefts[at - 2] + width);
    expect(left + width - 1e-9).toBeLessThanOrEqual(100);
  });
});

test.each([
  [-100, [50, 90], 10],
  [0, [10, 90], 10],
  [25, [10, 90], 30],
  [100, [10, 90], 90],
  [200, [10, 50], 90],
])("with guesses of 0 and 100, a target of %d puts them at %j and itself at %d", (target, places, aim) => {
  expect(placesWith(target, [0, 100])).toEqual({ places, aim });
});
