import { expect } from "@playwright/test";
import { listenTo, notes, takeNotes } from "./listening";
import { boardOf, file } from "./mediaBoard";
import { button, phase, test } from "./party";

test("each look has sounds of its own, and the Final has music until the pens are down", async ({ party }) => {
  const { host } = party;
  await party.play("pub-quiz.csv");
  await party.stopClocks();
  const tv = await listenTo(await party.pairTv());
  const ada = await party.join("Ada");
  await expect.poll(() => tv.evaluate(() => window.loudest)).toBeGreaterThan(0.02);

  const fanfares = new Set();
  for (const look of ["Circus", "Conspiracy", "Classic"]) {
    await button(host, "Settings").click();
    await host.getByRole("radiogroup", { name: "Look", exact: true }).getByRole("radio", { name: look }).check();
    await button(host, "Save").click();
    await expect(tv.locator(`[data-look="${look.toLowerCase()}"]`)).toBeVisible();
    await takeNotes(tv);
    await party.press("Space", "Start the game");
    await expect.poll(() => notes(tv)).toBeGreaterThan(10);
    fanfares.add(await takeNotes(tv));
    if (look !== "Classic") await party.press("Control+z", "Undo");
  }
  expect(fanfares.size).toBe(3);

  await party.skipToFinal();
  await button(ada, /Lock in/).tap();
  await expect(host.getByText("1 of 1 wagers in")).toBeVisible();
  await party.press("Space", "Show the clue");
  await phase(tv, "finalClue");
  for (let bar = 0; bar < 2; bar++) {
    await takeNotes(tv);
    await expect.poll(() => notes(tv)).toBeGreaterThan(10);
  }
  expect(await tv.evaluate(() => window.loudest)).toBeLessThan(1);
});

test("of two TVs one is heard, until the host picks the other or mutes them", async ({ party }) => {
  const { host } = party;
  await party.play("Sights.cluejack.json", boardOf({ Song: { clue: file("tone") } }));
  const lounge = await listenTo(await party.pairTv());
  const bar = await listenTo(await party.pairTv(undefined, 2));
  const ada = await party.join("Ada");
  await party.press("Space", "Start the game");
  await party.press("Space", "Show the board");
  await party.press("Enter", "Pick a clue");
  const playing = (tv) => tv.locator("video").evaluate(({ paused, muted, volume }) => (paused || muted ? 0 : volume));
  await expect.poll(() => playing(lounge)).toBeCloseTo(0.64);
  await expect.poll(() => bar.locator("video").evaluate(({ paused, muted }) => [paused, muted])).toEqual([false, true]);
  expect([(await notes(lounge)) > 0, await notes(bar)]).toEqual([true, 0]);

  await button(host, "TV and sound").click();
  await host.getByLabel("Sound on TV 2").click();
  await expect(host.getByLabel("Sound on TV 2")).toBeChecked();
  await host.getByLabel("Sound on TV 1").click();
  await host.getByLabel("Volume").fill("50");
  await expect.poll(() => Promise.all([playing(lounge), playing(bar)])).toEqual([0, 0.25]);
  await party.look("sound", { host });
  await button(host, "Mute").click();
  await expect.poll(() => playing(bar)).toBe(0);

  await Promise.all([takeNotes(lounge), takeNotes(bar)]);
  await party.buzz(ada);
  await Promise.all([phase(lounge, "answering"), phase(bar, "answering")]);
  expect([await notes(lounge), await notes(bar)]).toEqual([0, 0]);
});
