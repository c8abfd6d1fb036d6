import { expect } from "@playwright/test";
import { button, buzzer, phase, test, wager } from "./party";

test("a whole night, from a CSV to the podium", async ({ party }) => {
  const { host } = party;
  await party.play("pub-quiz.csv");
  await party.stopClocks();
  const tv = await party.pairTv();
  const [ada, bo, cy] = [await party.join("Ada"), await party.join("Bo"), await party.join("Cy")];
  const screens = { host, tv, ada };
  expect(await ada.evaluate(() => window.isSecureContext)).toBe(false);
  await expect(tv.getByText("Cy", { exact: true })).toBeVisible();
  await party.look("lobby", screens);

  await test.step("the round presents its categories", async () => {
    await party.press("Space", "Start the game");
    await expect(tv.getByText("Go with the flow")).toBeVisible();
    await party.look("intro", screens);
    await party.press("Space", "Show the board");
    await phase(tv, "picking");
    await party.look("board", screens);
  });

  await test.step("an early press, a miss and a right answer", async () => {
    await party.press("Enter", "Pick a clue");
    await expect(tv.getByText("It flows through Cairo")).toBeVisible();
    await expect(host.getByText("The Nile")).toBeVisible();
    await buzzer(cy).tap();
    await expect(host.getByRole("listitem").filter({ hasText: "Too early" })).toContainText("Cy");
    await party.press("Space", "Open buzzers");
    await party.buzz(bo);
    await buzzer(ada).tap();
    await expect(host.getByRole("region", { name: "Buzz order" })).toContainText(/Bo.*Answering.*Ada\s*\+[\d.]+ m?s/);
    await expect(tv.getByText("The Nile")).toBeHidden();
    await party.look("answering", { ...screens, bo });
    await party.press("n", "Wrong");
    await party.buzz(ada);
    await party.press("y", "Right");
    await expect(tv.getByText("The Nile")).toBeVisible();
    await party.expectScores({ Ada: "$200", Bo: "−$200", Cy: "$0" });
    await party.look("settled", screens);
    await party.press("Space", "Back to the board");
  });

  await test.step("a wager clue", async () => {
    await party.press("Enter", "Pick a clue");
    await phase(tv, "wagering");
    await party.look("wagering", screens);
    await wager(ada, 350);
    await expect(tv.getByText("It flows through Vienna and Budapest")).toBeVisible();
    await party.press("n", "Wrong");
    await party.expectScores({ Ada: "−$150" });
    await party.press("Control+z", "Undo");
    await party.press("y", "Right");
    await party.expectScores({ Ada: "$550" });
    await party.press("Space", "Back to the board");
  });

  await test.step("the rest of the rounds", async () => {
    await button(host, "Metals 200").click();
    await party.press("a", "Reveal the answer");
    await party.press("Space", "Back to the board");
    await button(host, "Metals 400").click();
    await party.press("Space", "Open buzzers");
    await party.buzz(cy);
    await button(host, /^Right/).click();
    await party.press("Space", "End Round One");
    await phase(tv, "standings");
    await party.look("standings", screens);
    await party.press("Space", "Start Round Two");
    await party.press("Space", "Show the board");
    await expect(host.getByRole("heading", { name: "Bo picks" })).toBeVisible();
    await party.press("Enter", "Pick a clue");
    await party.press("Space", "Open buzzers");
    await party.buzz(bo);
    await party.press("y", "Right");
    await party.press("Space", "End Round Two");
    await party.expectScores({ Ada: "$550", Bo: "$200", Cy: "$400" });
  });

  await test.step("the Final", async () => {
    await party.press("Space", "Start the Final");
    await wager(ada, 500);
    await wager(bo, 100);
    await expect(host.getByText("2 of 3 wagers in")).toBeVisible();
    await party.look("final-wager", screens);
    await button(host, "Enter it for Cy").click();
    await host.keyboard.type("400\n");
    await expect(host.getByText("3 of 3 wagers in")).toBeVisible();
    await party.press("Space", "Show the clue");
    await ada.getByLabel("Your answer").fill("Cyprus");
    await party.look("final-clue", screens);
    await bo.getByLabel("Your answer").fill("malta");
    await cy.getByLabel("Your answer").fill("What is Malta?");
    for (const phone of [ada, bo, cy]) await button(phone, /Lock in answer/).tap();

    const alike = host.getByRole("listitem").filter({ hasText: "Likely match" });
    await expect(alike).toContainText("Bo and Cy");
    await party.press("y", "Rule on an answer");
    await expect(button(alike, "Right")).toHaveAttribute("aria-pressed", "true");
    await party.look("final-judge", screens);
    await party.press("Space", "Start the reveal");
    await party.press("Space", "Show the ruling");
    await party.press("Space", "Reveal Cy");
    await party.press("Space", "Show the ruling");
    await party.press("Space", "Reveal Ada");
    await expect(tv.getByText("Cyprus")).toBeVisible();
    await party.look("final-reveal", screens);
    await expect(host.getByText("On the TV: Ada")).toBeVisible();
    await party.press("n", "Wrong");
    await party.expectScores({ Ada: "$50", Bo: "$300", Cy: "$800" });
    await party.press("Space", "Space Reveal the answer");
    await party.press("Space", "Show the winner");
  });

  await expect(tv.getByRole("heading", { name: "Cy takes the night" })).toBeVisible();
  await expect(ada.getByText(/3rd/).first()).toBeVisible();
  await party.look("podium", screens);
});

test("a killed server comes back, and so does everyone else", async ({ party }) => {
  const { host, server } = party;
  await party.play("pub-quiz.csv");
  await party.stopClocks();
  const tv = await party.pairTv();
  const ada = await party.join("Ada");
  await party.press("Space", "Start the game");
  await party.press("Space", "Show the board");
  await party.press("Enter", "Pick a clue");
  await party.press("Space", "Open buzzers");
  await party.buzz(ada);

  await server.kill();
  await expect(host.getByText("Reconnecting to Parlor")).toBeVisible();
  await party.look("offline", { host, tv, ada });
  await host.close();
  await server.start();

  party.host = await party.open("laptop", server.hostUrl);
  await expect(party.host.getByText("Round One, 0 of 4 clues played")).toBeVisible();
  await party.look("resume", { host: party.host });
  await button(party.host, "Resume game").click();
  await expect(party.host.getByText("Phones connected: 1 of 1")).toBeVisible();
  await expect(party.host.getByText("1 TV connected")).toBeVisible();
  await party.look("paused", { host: party.host, tv, ada });
  await party.press("Space", "Resume the game");
  await expect(ada.getByRole("heading", { name: /You’re up/ })).toBeVisible();
  await party.press("y", "Right");
  await expect(tv.getByText("The Nile")).toBeVisible();
  await party.expectScores({ Ada: "$200" });
});
