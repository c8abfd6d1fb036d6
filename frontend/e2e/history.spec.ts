import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { expectAccessible } from "./axe";
import { button, buzzer, phase, test, wager } from "./party";

/** Keeps every view that a page is sent from its next load on. */
async function record(page) {
  const views = [];
  page.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => {
      const { view } = JSON.parse(payload);
      if (view) views.push(view);
    }),
  );
  await page.reload();
  return views;
}

/** The distinct states of the game that a TV was shown, in order, from the start of play. */
const stepsOf = (views) =>
  views
    .filter(({ stage }) => stage !== "lobby")
    .map(({ game, look }) => JSON.stringify({ look, game }))
    .filter((step, at, all) => step !== all[at - 1]);

async function playNight(party, tv, ada, bo) {
  const { host } = party;
  // The TV is sent only the newest view, so each step is waited for there.
  const step = async (key, label, next) => {
    await party.press(key, label);
    await phase(tv, next);
  };
  await step("Space", "Start the game", "intro");
  await step("Space", "Show the board", "picking");
  await step("Enter", "Pick a clue", "reading");
  await step("Space", "Open buzzers", "racing");
  await party.buzz(bo);
  await phase(tv, "answering");
  await buzzer(ada).tap();
  await expect(tv.getByText("2nd to buzz")).toBeVisible();
  await step("n", "Wrong", "racing");
  await party.buzz(ada);
  await phase(tv, "answering");
  await step("y", "Right", "settled");
  await step("Space", "Back to the board", "picking");
  await button(host, "Settings").click();
  await host.getByRole("radio", { name: "Circus" }).check();
  await button(host, "Save").click();
  await expect(tv.locator('[data-look="circus"]')).toBeVisible();
  await step("Enter", "Pick a clue", "wagering");
  await wager(ada, 350);
  await phase(tv, "answering");
  await step("y", "Right", "settled");
  await button(host, "End game").click();
  await button(host, "End the game").click();
  await phase(tv, "podium");
}

test("a game is recapped, and its replay equals it step for step", async ({ party }) => {
  const { host } = party;
  await party.play("pub-quiz.csv");
  await party.stopClocks();
  const tv = await party.pairTv();
  const views = await record(tv);
  const [ada, bo] = [await party.join("=Ada"), await party.join("Bo")];
  await playNight(party, tv, ada, bo);
  const live = stepsOf(views);
  expect(live.length).toBeGreaterThanOrEqual(15);

  await test.step("each phone has its own card, and the host the recap", async () => {
    await expect(ada.getByRole("region", { name: "Your night" })).toContainText(/2 of 2.*100%.*1 of 2.*High roller/);
    await expect(bo.getByRole("region", { name: "Your night" })).toContainText(/0 of 1.*0%.*1 of 1/);
    await expectAccessible(ada);
    await party.press("r", "Recap and replay");
    await expect(host.getByRole("region", { name: "Closest races" })).toContainText(/Bo beat =Ada by/);
    await expect(host.getByRole("row", { name: /=Ada/ })).toContainText(/1st.*\$550.*100%/);
    await party.look("recap", { host, ada, tv });
    await expectAccessible(host);
    const download = host.waitForEvent("download");
    await button(host, "Save as CSV").click();
    const csv = readFileSync(await (await download).path(), "utf8");
    const [head, first, second] = csv.split("\n");
    expect(head).toContain("Place,Name,Score");
    expect(first).toMatch(/^1,'=Ada,550,2,0,100,2,1,\d+,\d+,2,High roller[;,]/);
    expect(second).toMatch(/^2,Bo,-200,0,1,0,1,1,/);
    // Whose thumb was the faster is up to the machine.
    const fastest = (row) => Number(row.split(",")[8]);
    const awarded = [first, second].filter((row) => row.includes("Fastest buzz"));
    expect(awarded.map(fastest)).toEqual([Math.min(fastest(first), fastest(second))]);
  });

  await test.step("the replay, a step at a time", async () => {
    await button(host, "Watch the replay").click();
    await button(host, "Pause").click();
    await expect(tv.getByText("Paused")).toBeVisible();
    await host.getByLabel("Place in the game").fill("0");
    await expect.poll(() => views.at(-1).replay?.step).toBe(0);
    const shown = [views.at(-1)];
    for (let step = 1; step <= shown[0].replay.last; step++) {
      await button(host, "One step on").click();
      await expect.poll(() => views.at(-1).replay.step).toBe(step);
      shown.push(views.at(-1));
      if (step === 5) await party.look("replay", { host, tv });
    }
    expect(stepsOf(shown)).toEqual(live);
    await expect(host.getByRole("heading", { name: "=Ada takes the night" })).toBeVisible();
    await expectAccessible(host);
  });

  await test.step("it runs by itself at speed, and gives the TV back", async () => {
    await host.getByLabel("8×").check();
    await button(host, "Watch again").click();
    await expect
      .poll(() => views.some(({ clock, game }) => clock.speed === 8 && !clock.paused && game.phase === "wagering"))
      .toBe(true);
    await expect(button(host, "Watch again")).toBeVisible();
    await button(host, "Close the replay").click();
    await expect.poll(() => views.at(-1).replay).toBeUndefined();
    await party.press("g", "Play again");
    await expect(bo.getByRole("heading", { name: "You’re in" })).toBeVisible();
    await expect(tv.getByText("2 in the parlor")).toBeVisible();
  });

  await test.step("History has it, and with no TV it plays in the window", async () => {
    await tv.close();
    await button(host, "Back to the library").click();
    await button(host, "History").click();
    const saved = host.getByRole("list", { name: "Saved games" }).getByRole("listitem");
    await expect(saved).toHaveText([/Quiz Show · .*Finished. =Ada won with \$550/]);
    await party.look("history", { host });
    await expectAccessible(host);
    await button(saved, "Replay").click();
    await expect(host.getByText("It flows through Cairo")).toBeVisible();
    await host.keyboard.press("Escape");
    await button(saved, "Delete this game").click();
    await button(host, "Delete for good").click();
    await expect(host.getByText("No games yet")).toBeVisible();
  });
});
