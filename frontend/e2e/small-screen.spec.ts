import { expect } from "@playwright/test";
import { button, test } from "./party";

test("the control panel fits the smallest window", async ({ party }) => {
  const { host } = party;
  await button(host, "Play House Quiz").click();
  await party.stopClocks();
  const tv = await party.pairTv();
  const guest = await party.join("Grandma Wilhelmina");
  await party.press("Space", "Start the game");
  await party.press("Space", "Show the board");
  await expect(host.getByText("30 clues left")).toBeVisible();
  await party.look("full-board", { tv });
  await party.press("Enter", "Pick a clue");
  await party.press("Space", "Open buzzers");
  await party.buzz(guest);
  await party.look("full-answering", { host, tv });

  await host.setViewportSize({ width: 1000, height: 640 });
  await party.look("smallest", { host });
  for (const name of [/^Right/, /^Wrong/, /^Undo/]) await expect(button(host, name)).toBeInViewport({ ratio: 1 });
  const spills = (parts) => parts.filter((part) => part.scrollWidth > part.clientWidth).map((part) => part.textContent);
  expect(await host.locator("main, main button, h4").evaluateAll(spills)).toEqual([]);
});
