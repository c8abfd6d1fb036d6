import { expect, test } from "vitest";
import { presetOf, withExtra, withNextPreset, withPreset } from "./presets";

const none = { peeks: 5, calls: 2, callSeconds: 4, hand: 3 };

test("a preset keeps the numbers, and is known again", () => {
  const party = withNextPreset(none);
  expect(party).toMatchObject({ peeks: 5, rivals: true, powerUps: true, callouts: false });
  expect(presetOf(party)?.name).toBe("Party");
  expect(presetOf(withExtra(party, "cheatSheet", true))).toBeUndefined();
  expect(presetOf(withNextPreset(withNextPreset(party)))?.name).toBe("Classic");
});

test("Sandbag and Bait are never on without Callouts", () => {
  expect(withExtra(none, "bait", true).callouts).toBe(true);
  expect(withExtra(withPreset(none, "Cutthroat"), "callouts", false)).toMatchObject({ sandbag: false, bait: false });
});
