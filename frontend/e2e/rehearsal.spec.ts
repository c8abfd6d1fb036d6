import { expect } from "@playwright/test";
import { button, phase, test } from "./party";

const board = `round,cat,row,clueText,correctResponse,isDailyDouble
1,Rivers,1,It flows through Cairo,The Nile,
1,Rivers,2,It flows through Vienna and Budapest,The Danube,TRUE
final,Islands,,Its capital is Valletta,Malta,
`;

async function rehearse(party) {
  const { host } = party;
  await party.drop("Rivers.csv", board);
  await button(host, /^Import \d+ clue/).click();
  await button(host, "Edit Rivers").click();
  await button(host, "Rehearse").click();
  await party.stopClocks();
  await expect(players(host)).toHaveText([/Bot/, /Bot/, /Bot/]);
}

const players = (host) => host.getByRole("region", { name: "Players" }).getByRole("listitem");
const speech = (host) => host.getByRole("status").filter({ hasText: /Bot says/ });

test("a host plays a board alone, to the podium", async ({ party }) => {
  const { host } = party;
  await rehearse(party);
  await expect(host.locator("header").getByText("Rehearsal", { exact: true })).toBeVisible();
  await expect(host.getByText("No TV connected")).toBeHidden();
  await party.look("rehearsal-lobby", { host });

  await test.step("they work the real buzzer", async () => {
    await party.press("b", "Test the buzzers");
    await party.press("Space", "Open buzzers");
    await phase(host, "answering");
    await party.press("e", "End the test");
  });

  await test.step("someone answers, and says the same after a reload", async () => {
    await party.press("Space", "Start the game");
    await party.press("Space", "Show the board");
    await button(host, "Rivers 200").click();
    await party.press("Space", "Open buzzers");
    const stumped = host.getByText("No simulated player knows this one");
    await expect(speech(host).or(stumped)).toBeVisible();
    if (await stumped.isVisible()) await host.keyboard.press("1");
    const said = await speech(host).textContent();
    await party.look("rehearsal-answering", { host });
    await host.reload();
    await expect(speech(host)).toHaveText(said);
    await party.press("y", "Right");
    await party.press("Space", "Back to the board");
  });

  await test.step("a wager is made, and made again after an undo", async () => {
    await button(host, "Rivers 400").click();
    await expect(speech(host)).toBeVisible();
    await party.press("Control+z", "Undo");
    await button(host, "Rivers 400").click();
    await party.press("p", "Pause");
    await expect(host.getByText("Phones connected: 3 of 3")).toBeVisible();
    await party.press("Space", "Resume the game");
    await expect(speech(host)).toBeVisible();
    await host.keyboard.press("v");
    await expect(host.locator("footer").filter({ has: speech(host) })).toContainText("Rehearsal");
    await party.look("rehearsal-stage", { host });
    await host.keyboard.press("v");
    await phase(host, "answering");
    await button(host, /^Wrong/).click();
    await party.press("Space", "End Round One");
  });

  await test.step("the Final", async () => {
    await party.press("Space", "Start the Final");
    await expect(host.getByText("3 of 3 wagers in")).toBeVisible();
    await party.press("Space", "Show the clue");
    await phase(host, "finalJudge");
    await party.look("rehearsal-final", { host });
    for (const right of await button(host.getByRole("region", { name: "Answers" }), "Right").all()) {
      await right.click();
      await expect(right).toHaveAttribute("aria-pressed", "true");
    }
    await party.finishFinal(3);
  });

  await phase(host, "podium");
  await expect(players(host)).toHaveCount(3);
  await party.look("rehearsal-podium", { host });
  await button(host.getByRole("main"), "End the rehearsal").click();
  await expect(button(host, "Host this board")).toBeVisible();
});

test("the host's own phone can join, and is sent home when the rehearsal ends", async ({ party }) => {
  const { host } = party;
  await rehearse(party);
  const phone = await party.join("Ada");
  await expect(players(host)).toHaveCount(4);
  await party.press("Space", "Start the game");
  await phase(phone, "intro");
  await button(host, "End the rehearsal").click();
  await expect(button(host, "Host this board")).toBeVisible();
  await expect(phone.locator("[data-phase]")).toHaveCount(0);
  await button(host, "Library").click();
  await expect(button(host, "Play Rivers")).toBeVisible();
  await expect(button(host, "Resume game")).toBeHidden();
});
