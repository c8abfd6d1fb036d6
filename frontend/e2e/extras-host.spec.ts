import { expect } from "@playwright/test";
import { expectAccessible } from "./axe";
import { Guest } from "./guest";
import { button, phase, test } from "./party";

const region = (page, name) => page.getByRole("region", { name, exact: true });

/** Checks the host's screen as it is, at a phone's width and at a laptop's. */
async function inspect(party, moment) {
  const { host } = party;
  for (const [device, size] of Object.entries({ remote: { width: 390, height: 760 }, host: host.viewportSize() })) {
    await host.setViewportSize(size);
    await party.look(`extras-${moment}`, { [device]: host });
    await expectAccessible(host);
  }
}

/** Gives the open clue to a seat on the TV. */
async function handTo(party, seat) {
  await party.press("Space", "Open buzzers");
  await phase(party.host, "racing");
  await party.host.keyboard.press(`${seat}`);
  await phase(party.host, "answering");
}

test("a host runs the extras and the clue types", async ({ party }) => {
  const { host } = party;
  const dialog = host.getByRole("dialog");
  await party.play("clue-types.csv");
  const ada = await Guest.join(party, "Ada");
  const bo = await Guest.join(party, "Bo");
  const cy = await Guest.join(party, "Cy");

  await test.step("a preset in the lobby, and another in the settings", async () => {
    await host.getByRole("radio", { name: "Party" }).click();
    await expect(region(host, "Extras")).toContainText("Power Ups and Back a Rival");
    await party.look("extras-lobby", { host });
    await button(host, "Settings").click();
    await dialog.getByRole("checkbox", { name: /^Bait/ }).check();
    await expect(dialog.getByRole("checkbox", { name: /^Callouts/ })).toBeChecked();
    await dialog.getByRole("radio", { name: "Cutthroat" }).check();
    for (const clock of ["To buzz", "To answer", "For a Ballpark", "When everyone types"]) {
      await dialog.getByLabel(clock).fill("");
    }
    await dialog.getByLabel("Seconds for calls").fill("99");
    await expect(dialog.getByLabel("Seconds for calls")).toHaveValue("10");
    await dialog.getByLabel("Round Two").check();
    await dialog.getByText("A change of extras holds").scrollIntoViewIfNeeded();
    await inspect(party, "settings");
    await button(host, "Save").click();
    await expect(dialog).toBeHidden();
  });

  await test.step("the briefing, a bet, and the secrets on asking", async () => {
    await party.press("Space", "Start the game");
    await button(dialog, "Only I can see it").click();
    await expect(host.getByRole("heading", { name: "Read out the extras" })).toBeVisible();
    await party.look("extras-briefing", { host });
    await party.press("Space", "Show the categories");
    await expect(region(host, "Bets are open")).toBeVisible();
    await cy.send("back", { seat: bo.view.me.seat, amount: 100 });
    await party.press("Space", "Close the bets");
    await button(host, "Show secrets").click();
    await expect(dialog).toContainText(/Backs .Bo. with \$100/);
    await inspect(party, "secrets");
    await button(host, "Hide the secrets").click();
    await expect(dialog).toBeHidden();
  });

  await test.step("a callout, upheld on the host's word", async () => {
    await button(host, "Rivers 200").click();
    await handTo(party, 1);
    await party.press("y", "Right");
    await party.press("Space", "Back to the board");
    await expect(region(host, "Any callouts?")).toBeVisible();
    await expect(button(host, "Rivers 400")).toBeDisabled();
    await party.look("extras-hold", { host });
    const { slot } = await bo.sees(({ drawer }) => drawer.last);
    await bo.send("callOut", { seat: ada.view.me.seat, slot });
    await expect(host.getByRole("heading", { name: /Bo. calls out .Ada/ })).toBeVisible();
    await inspect(party, "callout");
    await button(host, "They cheated another way").click();
    await expect(host.getByRole("heading", { name: /Ada. cheated/ })).toBeVisible();
    await party.look("extras-verdict", { host });
    await party.expectScores({ Ada: "−$200", Bo: "$200" });
    await expect(region(host, "Just now")).toContainText("in a callout");
    await party.press("Space", "Carry on");
  });

  await test.step("a two-part clue, second part first", async () => {
    await button(host, "Who and Where 200").click();
    await handTo(party, 3);
    await expect(button(host, /^Right: Where \+\$100/)).toBeVisible();
    await inspect(party, "parts");
    await party.press("i", "Right: Where");
    await expect(region(host, "The clue")).toContainText(/Won by .Cy/);
    await host.keyboard.press("2");
    await button(host, /^Right \+\$100/).click();
    await party.expectScores({ Bo: "$300", Cy: "$100" });
    await party.press("Space", "Back to the board");
  });

  await test.step("a Ballpark, with a guess entered by the host", async () => {
    await button(host, "How Many 200").click();
    await party.press("Space", "Start the typing");
    await ada.answer("9000");
    await bo.answer("12k");
    await expect(region(host, "2 of 3 answers in")).toBeVisible();
    await party.look("extras-typing", { host });
    await button(host, "Enter it for Cy").click();
    await host.getByLabel("Their answer").fill("5,000");
    await host.keyboard.press("Enter");
    await expect(dialog).toBeHidden();
    await party.press("Space", "Show the target");
    await expect(region(host, "Guesses")).toContainText("Closest: 9000");
    await party.look("extras-guesses", { host });
    await party.press("Space", "Back to the board");
  });

  await test.step("the reckoning", async () => {
    await party.press("e", "End the round");
    await button(dialog, "End the round").click();
    await expect(region(host, "The reckoning")).toContainText("Cy backed Bo, and won");
    await party.look("extras-reckoning", { host });
    for (const next of ["Show the standings", "Start Round Two", "Show the categories", "Close the bets"])
      await party.press("Space", next);
  });

  await test.step("everyone answers, ruled on in the panel and on the stage", async () => {
    await button(host, "Space 400").click();
    await party.press("Space", "Start the typing");
    await ada.answer("Mars");
    await bo.answer("Something rude");
    await cy.answer("The fourth one");
    const rude = region(host, "Answers").getByRole("listitem").filter({ hasText: "Something rude" });
    await button(rude, "Hide from the TV").click();
    await expect(rude).toContainText("Hidden");
    await inspect(party, "judging");

    await host.keyboard.press("v");
    await expect(button(host, /Rule on the answers/)).toBeVisible();
    await expect(host.getByText(/Mars|Show secrets/)).toHaveCount(0);
    await host.keyboard.press("r");
    await expect(dialog).toContainText("Hidden answer");
    await expect(dialog).not.toContainText("Something rude");
    for (const [at, key] of ["y", "n", "y"].entries()) {
      await host.keyboard.press(key);
      await expect(dialog.getByRole("listitem").nth(at)).not.toHaveAttribute("data-verdict", "unjudged");
    }
    await party.look("extras-stage", { host });
    await expectAccessible(host);
    await host.keyboard.press("Space");
    await expect(dialog).toBeHidden();
    await host.keyboard.press("Escape");
    await button(dialog, "Show it").click();
    await party.expectScores({ Ada: "$400", Bo: "$300", Cy: "$700" });
  });
});
