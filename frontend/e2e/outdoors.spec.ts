import { expect } from "@playwright/test";
import { expectAccessible } from "./axe";
import { openAddress } from "./hunt";
import { button, test } from "./party";

test("a quiz is joined by the public address once it is opened to it", async ({ party }) => {
  const { host } = party;
  const outside = host.getByLabel("Let guests join over the internet");
  await party.play("pub-quiz.csv");
  await button(host, /^Who can join/).click();
  await outside.click();
  await expect(host.getByRole("dialog").getByText("Parlor has no public address yet.")).toBeVisible();
  await expect(outside).not.toBeChecked();

  await button(host, "Go outdoors…").click();
  await expect(host.getByText("This computer must stay on")).toBeVisible();
  await party.look("outdoors", { host });
  await expectAccessible(host);
  await openAddress(party);
  await button(host, /^Who can join/).click();
  await outside.click();
  await button(host, "Close").click();
  await expect(host.getByRole("region", { name: "How to join" })).toContainText("localhost");
  const ada = await party.join("Ada");
  expect(ada.url()).toContain("//localhost:");
  await expect(host.getByRole("region", { name: "Players" })).toContainText("Ada");
});
