import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { expectAccessible } from "./axe";
import { goOutdoors, openConsole, openPrintables, openShelf, sample, standInTiles, switchOn, Walker } from "./hunt";
import { button, choose, scan, test } from "./party";

const tab = (page, name) => button(page.getByRole("navigation", { name: "Parts of the hunt" }), name).click();
const saved = (page) => expect(page.locator("[data-save=saved]")).toBeVisible();

async function choosing(page, opener, file) {
  const chooser = page.waitForEvent("filechooser");
  await opener.click();
  await (await chooser).setFiles(file);
}

test("a hunt is written from nothing, and tried at the desk", async ({ party }) => {
  const { host } = party;
  await openShelf(party);
  await expect(host.getByText("6 stations")).toBeVisible();
  await party.look("hunt-shelf", { host });
  await button(host, "New hunt").click();
  await expect(host.getByText("2 problems before it can start")).toBeVisible();

  await tab(host, "Import");
  const gpx = `<gpx><wpt lat="50.08" lon="14.42"><name>Old &lt;img src=x&gt;oak</name></wpt></gpx>`;
  await choosing(host, button(host, "Choose a file…"), {
    name: "walk.gpx",
    mimeType: "text/xml",
    buffer: Buffer.from(gpx),
  });
  await expect(host.getByText("Added 1 station.")).toBeVisible();
  await host.getByLabel("JSON").fill("{ stations: oops");
  await button(host, "Use this definition").click();
  await expect(host.getByText("Nothing was changed")).toBeVisible();

  await button(host, /has no task/).click();
  await host.getByLabel("Task", { exact: true }).fill("Count the <b>nests</b><script>alert(1)</script>.");
  await host.getByLabel("Accepted answers").fill("tři\n3");
  await host.getByLabel("Radius in metres").fill("99999");
  const photo = readFileSync(join(import.meta.dirname, "../../hunts/pictures/bench.jpg"));
  const picker = host.getByRole("group", { name: "Picture with the task" });
  await choosing(host, button(picker, "Upload…"), { name: "nest.jpg", mimeType: "image/jpeg", buffer: photo });
  await expect(button(picker, "nest.jpg")).toHaveAttribute("aria-pressed", "true");
  await expect(host.getByLabel("Radius in metres")).toBeVisible();
  await host.getByLabel("Radius in metres").blur();
  await expect(host.getByLabel("Radius in metres")).toHaveValue("1000");
  await host.getByLabel("Radius in metres").fill("20");
  await button(host, "The final has no password.").click();
  await host.getByLabel("Accepted passwords").fill("hnízdo");
  await tab(host, "Basics and link");
  await host.getByLabel("Language of the buttons").selectOption("Čeština");
  await expect(host.getByText("Ready to play")).toBeVisible();

  await tab(host, "Desk test");
  const phone = host.frameLocator("iframe");
  await button(phone, "Start").click();
  await expect(phone.getByRole("heading", { name: "Old <img src=x>oak" })).toBeVisible();
  await expect(phone.getByText("na severovýchod")).toBeVisible();
  await party.look("hunt-desk", { host });
  await button(host, "Walk to the station").click();
  await expect(phone.getByRole("region", { name: "Váš úkol" }).locator("p").first()).toHaveText("Count the nests.");
  await phone.getByLabel("Vaše odpověď").fill("TRI");
  await button(phone, "Odeslat").click();
  await expect(phone.getByText("Vyřešeno!")).toBeVisible();

  await button(host, "Host this hunt").click();
  await expect(host.getByText("0 of 0 online")).toBeVisible();
  await expect(host.getByText("Nothing has happened yet.")).toBeVisible();
});

test("the sample is moved in one step, restored, printed and deleted", async ({ party }) => {
  const { host } = party;
  await openShelf(party);
  await button(host, `Edit ${sample.name}`).click();
  const length = await host.getByText(/as the crow flies/).textContent();
  await button(host, "Move the trail").click();
  await host.getByLabel(/paste coordinates/).fill("https://maps.example/@-33.8650,151.2094,17z");
  await button(host, "Move there").click();
  await saved(host);
  await expect(host.getByLabel("Latitude")).toHaveValue("-33.865000, 151.209400");
  await expect(host.getByText(/as the crow flies/)).toHaveText(length);

  for (const name of [
    "Stations",
    "Story",
    "Final",
    "Clock and rules",
    "Quiz",
    "Pictures",
    "Basics and link",
    "Import",
    "Villain’s face",
  ]) {
    await tab(host, name);
    await party.look(`hunt-tab-${name.split(" ")[0]}`, { host });
    await expectAccessible(host);
  }
  const drawing = () => host.locator("[data-mood=plain]").innerHTML();
  await button(host, "Surprise me").click();
  const [seed, face] = [await host.getByLabel("Seed").inputValue(), await drawing()];
  await host.getByLabel("Seed").fill("1");
  await host.getByLabel("Seed").fill(seed);
  await expect.poll(drawing).toBe(face);

  await button(host.getByRole("group", { name: "Photo of a face" }), "clocks.jpg").click();
  await host.getByLabel("Size").fill("120");
  await host.getByLabel("Up and down").fill("8");
  await host.getByLabel("Hat", { exact: true }).selectOption("Pirate");
  await party.look("hunt-photo-face", { host });

  await tab(host, "Stations");
  await button(host, "Play it later").click();
  await expect(host.getByRole("navigation", { name: "Stations" }).getByRole("button").nth(1)).toContainText(
    "backwards",
  );
  await button(host, "Remove the station").click();
  await button(host, "Remove").click();
  await expect(host.getByText("letters (ECLAS) do not make the password")).toBeVisible();

  await button(host, "History").click();
  await expect(host.getByRole("dialog")).toContainText("Face changed");
  await button(host, "Restore").last().click();
  await button(host.getByRole("navigation", { name: "Stations" }), /backwards/).click();
  await expect(host.getByLabel("Latitude")).toHaveValue(new RegExp(`^${sample.stations[0].lat}`));

  const paper = await openPrintables(party);
  await expectAccessible(paper);
  for (const format of ["A4", "Letter"]) {
    const pdf = await paper.pdf({ format });
    if (process.env.PARLOR_SCREENSHOTS) writeFileSync(join(process.env.PARLOR_SCREENSHOTS, `hunt-${format}.pdf`), pdf);
    // Seven groups, of which the six station cards take two sheets.
    expect(pdf.toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(8);
  }

  await button(host, "Library").click();
  await choose(host, sample.name, "Delete");
  await expect(host.getByRole("dialog")).toContainText("Backups keep it until they rotate");
  await button(host, "Delete for good").click();
  await expect(host.getByText("No hunts yet")).toBeVisible();
  await paper.reload();
  await expect(paper.getByText("This page has expired.")).toBeVisible();
});

test("a helper's phone saves its position while a team plays, and a watcher has no hands", async ({ party }) => {
  const { host } = party;
  await openConsole(party);
  await goOutdoors(party);
  const ada = await Walker.join(party, await switchOn(party), "Ada");
  await ada.standAt({ lat: 48.2, lng: 16.37 });
  await ada.start();
  await ada.sees(/\d km/);

  await button(host, "Share").click();
  await button(host, "Make the link").click();
  const helper = await Walker.open(party, await scan(host, "Scan to help"));
  await expect(helper.page.getByRole("timer")).toBeVisible();
  await party.look("hunt-console", { remote: helper.page });
  await expectAccessible(helper.page);
  await expect(button(helper.page, "Share")).toBeHidden();
  await helper.tap("Edit");
  await helper.standAt({ lat: 48.2, lng: 16.37 }, 5);
  await saved(helper.page);
  await party.look("hunt-editor", { remote: helper.page });
  await helper.tap("Save my position");
  await ada.sees("What is he most afraid of?");
  await helper.tap("History");
  await helper.sees("Saved by My phone");

  await button(host, "Invite someone else").click();
  await host.getByLabel(/^Watch/).check();
  await host.getByLabel("Who is it for?").fill("Gran");
  await button(host, "Make the link").click();
  const gran = await party.open("laptop", await scan(host, "Scan to help"), standInTiles);
  await expect(gran.getByText("Arrived at station 1 by GPS")).toBeVisible();
  await expect(gran.getByRole("main").getByRole("button")).toHaveText(["Copy"]);
  await button(host, "Withdraw: Gran").click();
  await expect(gran.getByText("Your invitation has been withdrawn")).toBeVisible();
});

test("without HTTPS it is played by place codes, in German, and says why the tools are off", async ({ party }) => {
  const { host } = party;
  await openShelf(party);
  const station = { ...sample.stations[0], code: "EULE" };
  const definition = {
    name: "Im Garten",
    language: "de",
    settings: { final: { answers: ["t"] } },
    stations: [station],
  };
  await party.drop("garten.json", Buffer.from(JSON.stringify(definition)));
  await button(host, "Import the hunt").click();
  await button(host, "Play Im Garten").click();
  await expect(host.getByText("It works on this Wi-Fi only")).toBeVisible();
  const ada = await Walker.open(party, await switchOn(party));
  await ada.page.getByLabel("Dein Name").fill("Ada");
  await ada.tap("Mitmachen");
  await ada.start();
  await ada.sees("Dieser Link hat kein HTTPS");
  await party.look("hunt-insecure", { phone: ada.page });
  await test.step("the refusal of a wrong code goes with the right one, and not just with time", async () => {
    await ada.page.evaluate(() => {
      window.realTimeout = setTimeout;
      window.setTimeout = (run, millis) => (millis === 5000 ? 0 : window.realTimeout.call(window, run, millis));
    });
    await ada.type("Ortscode", "uhu");
    await ada.sees("nicht der Code");
    await ada.page.evaluate(() => {
      window.setTimeout = window.realTimeout;
    });
    await ada.type("Ortscode", "eule");
    await expect(ada.page.getByText("nicht der Code")).toBeHidden();
  });
  await ada.tap("Spiegel");
  await expect(ada.page.getByRole("dialog")).toContainText("kein HTTPS");
  await ada.tap("Schließen");
  await ada.type("Eure Antwort", "cuckoo");
  await ada.tap("Weiter");
  await ada.sees("Das letzte Rätsel");

  await button(host, "Switch it off").click();
  await ada.sees("nicht geöffnet");
  await button(host, "Switch it on").click();
  await button(host, "Who gets in…").click();
  await button(host, "New player link").click();
  await button(host, "Make a new link").click();
  await ada.sees("This link no longer works.");
});
