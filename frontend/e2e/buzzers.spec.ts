import { expect } from "@playwright/test";
import { button, buzzer, phase, test } from "./party";

test("the lobby's buzzer test lets everyone try, and shows each phone's delay and sync", async ({ party }) => {
  const { host } = party;
  await party.play("pub-quiz.csv");
  const tv = await party.pairTv();
  const [ada, bo] = [await party.join("Ada"), await party.join("Bo")];
  await button(host, "Test the buzzers").click();
  await expect(tv.getByText("Try your buzzer.")).toBeVisible();
  await party.press("Space", "Open buzzers");
  await expect(buzzer(bo)).toHaveAttribute("data-state", "open");
  await buzzer(bo).tap();
  await expect(bo.getByRole("heading", { name: "First!" })).toBeVisible();
  await buzzer(ada).tap();
  await expect(buzzer(ada)).toContainText(/Bo\s*beat you by [\d.]+ m?s/);
  await expect(host.getByText("2 of 2 have pressed")).toBeVisible();
  await expect(host.getByRole("row", { name: /^Ada/ })).toContainText(/[\d.]+ m?s.*· \d+ ms.*±\d+ ms/);
  await party.look("test", { host, tv, ada, bo });
  await party.press("e", "End the test");
  await expect(ada.getByRole("heading", { name: "You’re in" })).toBeVisible();
  await phase(tv, "lobby");
});

test("a key and a gamepad on the host's computer are buzzers beside a phone", async ({ party }) => {
  const { host } = party;
  // No gamepad can be plugged in here, so the browser's list of them is replaced.
  await host.evaluate(() => {
    window.pad = { index: 0, timestamp: 0, buttons: [{ pressed: false }, { pressed: false }] };
    navigator.getGamepads = () => [window.pad, null];
  });
  const setPad = (pressed) =>
    host.evaluate(async (pressed) => {
      Object.assign(window.pad, { timestamp: performance.now(), buttons: [{ pressed: false }, { pressed }] });
      // The page reads the list on a timer, so a later timer runs after it has.
      await new Promise((resolve) => setTimeout(resolve, 20));
    }, pressed);
  async function seat(name, press, shown) {
    await button(host, "Add a player without a phone").click();
    await host.keyboard.type(`${name}\n`);
    await expect(host.getByText(`Press ${name}’s buzzer now`)).toBeVisible();
    await party.look("key", { host });
    await press();
    await expect(button(host, new RegExp(`^${name} ${shown}`))).toBeVisible();
  }
  const tapPad = () => setPad(true).then(() => setPad(false));

  await party.play("pub-quiz.csv");
  await party.stopClocks();
  const tv = await party.pairTv();
  const ada = await party.join("Ada");
  // A is also the key that reveals the answer, which it must stop doing.
  await seat("Gran", () => host.keyboard.press("a"), "Key A");
  await seat("Tom", tapPad, "Gamepad 1, button 2");

  await party.press("Space", "Start the game");
  await party.press("Space", "Show the board");
  await party.press("Enter", "Pick a clue");
  await party.press("Space", "Open buzzers");
  await expect(buzzer(ada)).toHaveAttribute("data-state", "open");
  await expect(host.locator("footer").last()).not.toContainText("Reveal the answer");
  await host.keyboard.press("a");
  await expect(buzzer(ada)).toContainText(/Gran\s*is answering/);
  await tapPad();
  await expect(host.getByRole("region", { name: "Buzz order" })).toContainText(/Gran.*Answering.*Tom\s*\+/);
  await expect(tv.getByText("The Nile")).toBeHidden();
  await party.look("keys", { host });
  await party.press("y", "Right");
  await party.expectScores({ Gran: "$200", Tom: "$0", Ada: "$0" });
});

test("with the setting on, the picker chooses the clue on their phone", async ({ party }) => {
  const { host } = party;
  await party.play("pub-quiz.csv");
  await button(host, "Settings").click();
  await host.getByLabel("Players pick clues on their phones").check();
  await button(host, "Save").click();
  const tv = await party.pairTv();
  const ada = await party.join("Ada");
  await party.press("Space", "Start the game");
  await party.press("Space", "Show the board");
  await button(ada, "Metals for $400").tap();
  await expect(tv.getByText("It is liquid at room temperature")).toBeVisible();
  await party.press("a", "Reveal the answer");
  await party.press("Space", "Back to the board");
  await expect(button(ada, "Metals for $400")).toBeDisabled();
});
