import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { expectAccessible } from "./axe";
import { playTheme } from "./heist";
import { button, choose, phase, test } from "./party";

/** Ports below those that the system hands out, so that only another test can have one. */
const ports = Array.from({ length: 20 }, (_, at) => 23500 + at);

test("a host switches SSH on from the lobby, and watches bots solve the case", async ({ party }) => {
  const { host } = party;
  await playTheme(party, "The GPU Job");
  await button(host, "Switch on…").click();
  let port = 0;
  await expect(async () => {
    port = ports.shift();
    await host.keyboard.press("Escape");
    if (await host.getByRole("dialog", { name: "Terminals" }).isHidden()) await button(host, "Switch on…").click();
    await button(host, "Change the SSH port").click();
    await host.getByLabel("Port", { exact: true }).fill(`${port}`);
    await button(host, "Save").click();
    await expect(host.getByLabel("Port", { exact: true })).toBeHidden();
    const answer = host.waitForResponse((response) => response.request().method() === "PUT");
    await host.getByLabel("Let terminals and programs play").click();
    expect((await answer).ok()).toBe(true);
  }).toPass();
  await expect(host.getByText(/^SHA256:/)).toBeVisible();
  await party.look("terminals", { host });
  await expectAccessible(host);
  await host.keyboard.press("Escape");

  const command = await host.getByRole("main").getByText(`ssh -t -p ${port} party.test join`).textContent();
  const bots = ["ALF", "BRV", "CPX"].map((name) =>
    spawn(process.env.PARLOR_BIN, ["bot", command.slice(-4), "--name", name, "--ssh-addr", `127.0.0.1:${port}`]),
  );
  const ends = bots.map((bot) => once(bot, "exit"));
  try {
    await button(host, "Add a Rookie").click();
    await expect(host.getByText("4 of 6 places")).toBeVisible();
    await party.look("heist-lobby", { host });
    await expectAccessible(host);
    await button(host, "Remove Rookie").click();
    await expect(host.getByText("3 of 6 places")).toBeVisible();
    await party.press("Space", "Start the game");
    expect((await Promise.all(ends)).map(([status]) => status)).toEqual([0, 0, 0]);
  } finally {
    for (const bot of bots) bot.kill();
  }
  await party.press("r", "Recap");
  await expect(host.getByRole("region", { name: "Players and their cards" })).toContainText(/Won with \d+/);
  await party.look("heist-recap", { host });
  await expectAccessible(host);
});

test("a theme is written, exported, imported and rehearsed", async ({ party }) => {
  const { host } = party;
  await button(host, "Heist").click();
  await expect(host.getByText(/^A parody/)).toBeVisible();
  await party.look("heist-shelf", { host });
  await button(host, "New theme").click();
  await host.getByLabel("Suspect 1").fill("");
  await expect(host.getByText("Suspect 1 needs a name")).toBeVisible();
  await party.look("heist-editor", { host });
  await expectAccessible(host);
  await host.getByLabel("Suspect 1").fill("<b>Gran</b>");
  await host.getByLabel("What is to be found out").fill("Who ate the cake?");
  await button(host, "Remove passage 2").click();
  await button(host, /library/i).click();

  await choose(host, "Untitled theme", "Export");
  const download = host.waitForEvent("download");
  await button(host.getByRole("dialog"), /^(Save|Export)/).click();
  const file = readFileSync(await (await download).path());
  await expect(host.getByRole("dialog")).toContainText(/download/i);
  await host.keyboard.press("Escape");
  expect(JSON.parse(file)).toMatchObject({ question: "Who ate the cake?", passages: [["clock_tower", "boathouse"]] });
  await party.drop("cake.json", file);
  await expect(host.getByRole("dialog").getByText("<b>Gran</b>")).toBeVisible();
  await party.look("heist-import", { host });
  await button(host, "Import the theme").click();

  await choose(host, "Untitled theme (imported)", "Rehearse");
  await phase(host, "lobby");
  await party.press("Space", "Start the game");
  await expect(host.getByRole("list", { name: "Latest moves" })).toContainText("suggests");
  await party.look("heist-play", { host });
  await expectAccessible(host);
  await button(host, "End game").click();
  await button(host, "End the game").click();
  await expect(host.getByRole("heading", { name: "The case was called off" }).first()).toBeVisible();
});
