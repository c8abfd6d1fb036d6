import { expect } from "@playwright/test";
import { expectAccessible } from "./axe";
import { button, buzzer, phase, test, wager } from "./party";

async function lineUp(party, way) {
  await party.press("g", "Teams and phones");
  await party.host.getByLabel(way).check();
}

test("a game of teams that the players choose", async ({ party }) => {
  const { host } = party;
  await party.play("pub-quiz.csv");
  await party.stopClocks();
  const tv = await party.pairTv();
  await lineUp(party, "Teams that players choose");
  await host.getByLabel("Most on a team").fill("2");
  await expectAccessible(host);
  await button(host, "Done").click();
  const [ada, al, bo] = [await party.join("Ada"), await party.join("Al"), await party.join("Bo")];

  await test.step("players start and join teams", async () => {
    await ada.getByLabel("Name a new team").fill("Quiz Khalifa");
    await button(ada, "Start this team").tap();
    await button(al, /Quiz Khalifa/).tap();
    await expect(button(bo, /Quiz Khalifa.*Full/)).toBeDisabled();
    await party.look("choose", { bo, ada });
    for (const phone of [bo, ada]) await expectAccessible(phone);
    await bo.getByLabel("Name a new team").fill("Les Quizérables");
    await button(bo, "Start this team").tap();
    await expect(tv.getByRole("list", { name: "Teams" })).toContainText(/Quiz Khalifa.*Ada.*Al.*Les Quizérables.*Bo/);
    await party.look("teams", { tv, host });
    await party.press("Space", "Start the game");
    await party.press("Space", "Show the board");
  });

  await test.step("any member buzzes, and a miss puts the whole team out", async () => {
    await party.press("Enter", "Pick a clue");
    await party.press("Space", "Open buzzers");
    await party.buzz(al);
    await expect(ada.getByText("Al buzzed for your team", { exact: true })).toBeVisible();
    await expect(tv.getByText("Al buzzed first for")).toBeVisible();
    await party.look("team-floor", { tv, host, ada });
    await party.press("n", "Wrong");
    await expect(buzzer(ada)).toHaveAttribute("data-state", "wrong");
    await party.buzz(bo);
    await party.press("y", "Right");
    await party.expectScores({ "Quiz Khalifa": "−$200", "Les Quizérables": "$200" });
    await party.press("Space", "Back to the board");
  });

  const cy = await test.step("a latecomer needs the host's yes", async () => {
    const late = await party.join("Cy");
    await button(late, /Les Quizérables/).tap();
    await expect(late.getByRole("heading", { name: "Nearly in" })).toBeVisible();
    await party.look("request", { host });
    await button(host, "Let Cy join").click();
    await expect(late.locator("[data-score]")).toHaveText("$200");
    return late;
  });

  await test.step("one holds the pen, and the other sees what is typed", async () => {
    await party.skipToFinal();
    await button(ada, "7").tap();
    await expect(al.getByRole("definition")).toHaveText("$7");
    await button(al, "Take the pen").tap();
    await expect(button(al, "Lock in $7")).toBeVisible();
    await button(ada, "Take the pen").tap();
    await wager(ada, 5);
    await wager(bo, 100);
    await expect(host.getByText("2 of 2 wagers in")).toBeVisible();
    await party.press("Space", "Show the clue");
    await ada.getByLabel("Your answer").fill("Mal");
    await expect(al.getByRole("definition")).toHaveText("Mal");
    await expect(cy.getByRole("definition")).toHaveText("…");
    await party.look("pen", { al });
    await expectAccessible(al);
    await button(al, "Take the pen").tap();
    await expect(al.getByLabel("Your answer")).toHaveValue("Mal");
    await al.getByLabel("Your answer").fill("Malta");
    await expect(ada.getByRole("definition")).toHaveText("Malta");
    await bo.getByLabel("Your answer").fill("Crete");
    for (const phone of [al, bo]) await button(phone, /Lock in answer/).tap();
    await party.press("y", "Rule on an answer");
    await party.press("n", "Rule on an answer");
    await party.finishFinal(2);
    await party.expectScores({ "Quiz Khalifa": "−$195", "Les Quizérables": "$100" });
    await expect(cy.getByRole("heading", { name: "You won!" })).toBeVisible();
  });

  await party.press("g", "Play again");
  await expect(tv.getByRole("list", { name: "Teams" })).toContainText(/Quiz Khalifa.*Ada.*Al.*Les Quizérables.*Bo.*Cy/);
  await expect(cy.getByRole("heading", { name: "Les Quizérables" })).toBeVisible();
});

test("the host deals teams and moves a player, or has one phone join for each table", async ({ party }) => {
  const { host } = party;
  await party.play("pub-quiz.csv");
  await lineUp(party, "One phone for each table");
  await button(host, "Done").click();
  const table = await party.open("phone", await party.invite());
  await table.getByLabel("Your table’s team name").fill("Table 4");
  await button(table, /^Join the game/).tap();
  await expect(host.getByRole("region", { name: "Players" })).toContainText("Table 4");

  await lineUp(party, "Teams that I deal");
  await button(host, "Done").click();
  const ada = await party.join("Ada");
  await expect(ada.getByText("The host will put you on a team.").first()).toBeVisible();
  await party.press("g", "Teams and phones");
  await button(host, "Deal").click();
  await expect(host.getByRole("dialog").getByRole("list", { name: "Teams" }).getByRole("listitem")).toHaveCount(2);
  await party.look("deal", { host });
  await button(host, "Done").click();

  const [own, other] = [
    await ada.getByRole("heading", { name: /^Team [A-Z]/ }).textContent(),
    await table.getByRole("heading", { name: /^Team [A-Z]/ }).textContent(),
  ];
  await button(host, new RegExp(`^${own}`)).click();
  await expectAccessible(host);
  await button(host.getByRole("dialog"), /^Ada/).click();
  await host.getByLabel("Ada’s team").selectOption({ label: other });
  await expect(table.getByRole("definition")).toHaveText("Table 4 and Ada");
});

test("a whole game without phones", async ({ party }) => {
  const { host } = party;
  await party.play("pub-quiz.csv");
  await party.stopClocks();
  const tv = await party.pairTv();
  await lineUp(party, "Play without phones");
  for (const name of ["Kitchen", "Sofa"]) {
    await host.getByRole("dialog").getByLabel("Add a player or a team").fill(name);
    await host.keyboard.press("Enter");
  }
  await button(host, "Done").click();
  await expect(tv.getByText("Sofa")).toBeVisible();
  await expect(tv.getByRole("img", { name: "Scan to join" })).toBeHidden();
  await party.look("no-phones-lobby", { host, tv });
  await party.press("Space", "Start the game");
  await party.press("Space", "Show the board");

  await button(host, "Metals 400").click();
  await button(host, "Kitchen is wrong").click();
  await party.look("by-hand", { host, tv });
  await expectAccessible(host);
  await button(host, "Sofa is right").click();
  await party.press("Space", "Back to the board");
  await button(host, "Metals 200").click();
  await party.press("Space", "Space Reveal the answer");
  await party.press("1", "That seat was right");
  await button(host, "Sofa is right").click();
  await party.expectScores({ Kitchen: "−$200", Sofa: "$600" });
  await party.press("Space", "Back to the board");

  await party.skipToFinal();
  for (const name of ["Kitchen", "Sofa"]) {
    await button(host, `Enter it for ${name}`).click();
    await host.keyboard.type("400\n");
  }
  await expect(host.getByText("2 of 2 wagers in")).toBeVisible();
  for (const step of ["Show the clue", "Stop the writing", "Start the reveal"]) await party.press("Space", step);
  await expect(tv.getByText("What did you write?")).toBeVisible();
  await party.press("y", "Right");
  await party.press("Space", "Reveal Sofa");
  await party.press("y", "Right");
  await party.press("Space", "Space Reveal the answer");
  await party.press("Space", "Show the winner");
  await phase(tv, "podium");
  await party.expectScores({ Kitchen: "$200", Sofa: "$1,000" });
});
