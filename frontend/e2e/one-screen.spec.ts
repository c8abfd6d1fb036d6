import { expect } from "@playwright/test";
import { button, phase, test } from "./party";

test("a mirrored laptop becomes the TV, and shows no answer until it is revealed", async ({ party }) => {
  const { host } = party;
  await party.play("pub-quiz.csv");
  await party.stopClocks();
  const ada = await party.join("Ada");
  await party.press("Space", "Start the game");
  await party.look("no-tv", { host });
  await button(host.getByRole("dialog"), "Use this screen as the TV").click();
  await party.press("Space", "Show the board");
  await phase(host, "picking");
  await party.look("stage-board", { host });
  await party.press("ArrowRight", "Pick a clue");
  await party.press("Enter", "Pick a clue");
  await party.press("Space", "Open buzzers");
  await party.buzz(ada);

  await host.reload();
  await expect(host.getByText("Its symbol is Fe")).toBeVisible();
  expect(await host.content()).not.toContain("Iron");
  await host.keyboard.press("Escape");
  // The key that a host presses all night must not be the one that shows the answers.
  await expect(button(host.getByRole("dialog"), "Cancel")).toBeFocused();
  await host.keyboard.press("Space");
  await expect(host.getByRole("dialog")).toBeHidden();
  expect(await host.content()).not.toContain("Iron");

  await party.press("a", "Reveal the answer");
  await expect(host.getByText("Iron")).toBeVisible();
  await party.look("stage-answer", { host });
  await party.press("y", "Right");
  await expect(ada.getByText("+$200").first()).toBeVisible();
});

test("the host's phone runs a Split Final and breaks a tie", async ({ party }) => {
  const { host } = party;
  await party.play("split-final.csv");
  await party.stopClocks();
  const [ada, bo] = [await party.join("Ada"), await party.join("Bo")];

  const remote = await party.cohost();
  await button(host, "Use this screen as the TV").click();
  await party.look("lobby", { remote });
  await expect(remote.getByText("1 TV connected")).toBeAttached();
  const tap = (name) => button(remote, name).tap();

  await tap(/^Start the game/);
  await tap(/^Show the board/);
  await phase(remote, "picking");
  await party.look("board", { remote });
  await tap("Rivers 200");
  await tap(/^Open buzzers/);
  await party.buzz(ada);
  await expect(remote.getByText("The Nile")).toBeVisible();
  expect(await host.content()).not.toContain("The Nile");
  await party.look("answering", { remote });
  await tap(/^Right/);
  await tap(/^Back to the board/);
  await phase(remote, "picking");
  await tap("Play");
  await tap("End the round");
  await button(remote.getByRole("dialog"), "End the round").tap();
  await tap(/^Start the Final/);

  // Ada sits on 200, and Bo draws level by winning both halves.
  await button(ada, /Lock in/).tap();
  for (const digit of "200") await button(bo, digit).tap();
  await button(bo, /^Split/).tap();
  await button(bo, /Lock in/).tap();
  await expect(remote.getByText("2 of 2 wagers in")).toBeVisible();
  await tap(/^Show the clue/);
  for (const [answer, onward] of [
    ["Malta", /^Show the second clue/],
    ["Gobi", /^Show the winner/],
  ]) {
    for (const phone of [ada, bo]) {
      await phone.getByLabel("Your answer").fill(answer);
      await button(phone, /Lock in answer/).tap();
    }
    await tap("Right");
    await party.look("final-judge", { remote });
    for (const step of [/^Start the reveal/, /^Show the ruling/, /^Reveal Ada/, /^Show the ruling/]) await tap(step);
    await tap(/^Reveal the answer\s*Space|^Reveal the answer$/);
    await tap(onward);
  }

  await expect(remote.getByRole("heading", { name: "Ada and Bo tie" })).toBeVisible();
  await tap("Break the tie");
  await tap("Rivers $400");
  await tap(/^Open buzzers/);
  await party.buzz(bo);
  await tap(/^Right/);
  await tap(/^Show the winner/);
  await expect(host.getByRole("heading", { name: "Bo takes the night" })).toBeVisible();
});
