import { expect } from "@playwright/test";
import { expectAccessible } from "./axe";
import { goOutdoors, openConsole, openPrintables, sample, switchOn, Walker } from "./hunt";
import { button, phase, scan, test } from "./party";

const [mirror, paces, riddle, secret, web, clocks] = sample.stations;

test("two teams walk the whole sample, through a spell offline and a restart", { tag: "@slow" }, async ({ party }) => {
  test.slow();
  const { host } = party;
  const look = async (moment, { page }) => {
    await party.look(`hunt-${moment}`, { phone: page });
    await expectAccessible(page);
  };
  const card = (name) => host.getByRole("region", { name });
  const lookAt = async (team) => {
    await button(host.getByRole("navigation", { name: "Teams" }), new RegExp(`^${team}`)).click();
    await expect(card("Chat")).toContainText(team);
  };
  let ada: Walker;
  let bo: Walker;
  let cy: Walker;

  await openConsole(party);
  await goOutdoors(party);
  const link = await switchOn(party);
  const paper = await openPrintables(party);
  const cards = paper.getByRole("region", { name: "Station cards" }).getByRole("article");
  const codes = await cards.locator("svg + b").allTextContents();

  await test.step("the roster, the game code and the teams", async () => {
    await button(host, "Who gets in…").click();
    await host.getByLabel("Only names on the roster").check();
    await host.getByLabel(/game code/).fill("Tick");
    await button(host, "Save").click();
    await expect(host.getByRole("dialog")).toBeHidden();
    await host.getByLabel(/Add names/).fill("Ada, Bo, Cy");
    await button(host, "Add").click();
    await button(host, "Add a team").click();
    await host.getByRole("dialog").getByLabel("Name").fill("Owls");
    await host.keyboard.press("Enter");
    await host.getByLabel("Team of Cy").selectOption("Owls");

    ada = await Walker.open(party, link);
    await ada.signIn("Ada", "tock");
    await ada.sees("That is not the game code.");
    await look("door", ada);
    await ada.signIn("Eve", "TICK");
    await ada.sees("not on the list");
    await ada.signIn("ada", "TICK");
    await ada.sees("To the meddling children");
    await look("briefing", ada);
    [bo, cy] = [await Walker.join(party, link, "Bo", "tick"), await Walker.join(party, link, "Cy", "tick")];
    await expect(card("Players")).toContainText("3 of 3 online");

    await button(host, "TV").click();
    party.tv = await party.open("tv", `${party.server.url}/tv`);
    await party.tv.getByLabel("TV code").fill(await host.getByLabel("TV code").textContent());
    await phase(party.tv, "lobby");
    await host.keyboard.press("Escape");
  });

  await test.step("the map, a vague fix, and the mirror", async () => {
    await ada.standAt(mirror, 200);
    await ada.start();
    await ada.sees("200 m");
    await ada.face(90);
    await expect(ada.page.locator("[data-arrow]")).toHaveAttribute("style", /rotate\(-90deg\)/);
    await look("map", ada);
    await ada.face();
    await ada.standAt(mirror, 0, 300);
    await ada.sees("Weak GPS: this may be 300 m out");
    await look("vague", ada);
    await expect(ada.page.getByLabel("Your answer")).toBeHidden();
    await ada.standAt(mirror, 10);

    await ada.film(paper.getByText("Note to self"));
    await ada.tap("Mirror");
    await expect
      .poll(async () => (await ada.reds("Mirror")).reds.filter((red) => red > 200).length)
      .toBeGreaterThan(1e5);
    // The printed lines end raggedly on the left, so the mirror shows most of their ink there.
    const { width, reds } = await ada.reds("Mirror");
    const ink = (left) => reds.filter((red, at) => red < 100 && at % width < width / 2 === left).length;
    expect(ink(true)).toBeGreaterThan(ink(false) * 1.05);
    await look("mirror", ada);
    await ada.tap("Close");
    await bo.page.evaluate(() => {
      const { getUserMedia } = navigator.mediaDevices;
      navigator.mediaDevices.getUserMedia = () => {
        Object.assign(navigator.mediaDevices, { getUserMedia });
        return Promise.reject(new DOMException("", "NotFoundError"));
      };
    });
    await bo.tap("Mirror");
    await bo.sees("No camera was found");
    await bo.tap("Close");

    await ada.type("Your answer", "owl");
    await ada.sees("Baron Tock");
    await ada.takeHint("Pay 2:00 of your time");
    await bo.sees(mirror.hints[0]);
    await look("task", ada);
    await bo.type("Your answer", "CÚCKOO");
    await bo.sees(mirror.success);
    await look("solved", bo);
    await Promise.all([ada.goOn(), bo.goOn()]);
  });

  await test.step("words and a distance, the compass, and a spell offline", async () => {
    await ada.standAt(paces, 120);
    await ada.sees("120 m");
    await look("words", ada);
    await ada.standAt(paces);
    await ada.tap("Compass");
    await ada.sees(/Switch the compass on|no direction yet/);
    await ada.face(45);
    await ada.sees("45° north-east");
    await look("compass", ada);
    await ada.page.goBack();
    await expect(ada.page.getByRole("dialog")).toBeHidden();

    await expect(ada.page.locator("html[data-kept]")).toBeAttached();
    await ada.page.context().setOffline(true);
    await ada.type("Your answer", "midnight");
    await ada.sees("Waiting to be sent");
    await ada.page.reload();
    await ada.sees("Waiting to be sent: midnight");
    await ada.sees("What does its tag say?");
    await look("offline", ada);
    await ada.page.context().setOffline(false);
    await Promise.all([ada.goOn(), bo.goOn()]);
  });

  await test.step("a riddle, Morse, and a call for advice", async () => {
    await ada.standAt(riddle, 300);
    await ada.sees(/^Cold$/);
    await ada.standAt(riddle, 60);
    await ada.sees("Getting warmer");
    await look("riddle", ada);
    await ada.page.context().setOffline(true);
    await ada.sees("cannot be told without a signal");
    await ada.page.context().setOffline(false);
    await ada.standAt(riddle);
    await ada.tap("Morse receiver");
    await ada.tap("Listen");
    await ada.page.waitForFunction(() => document.querySelector("[data-lit=true]"));
    await expect(ada.page.getByRole("dialog").getByRole("log").locator("span")).toHaveText(["▬", "●●", "▬●▬●", "▬●▬"]);
    await look("morse", ada);
    await ada.tap("Close");

    await bo.tap("Chat");
    await bo.type("Your message", "<b>Too</b> fast!");
    await bo.tap("We need advice");
    await expect(host.getByText("Needs advice")).toBeVisible();
    await expect(card("Chat")).toContainText("<b>Too</b> fast!");
    await host.getByLabel("Write as Baron Tock").fill("What does a clock say?");
    await button(host, "To this team").click();
    await bo.sees("What does a clock say?");
    await look("chat", bo);
    await ada.solve("tick");
    await bo.goOn();
  });

  await test.step("the server is killed, and the card is scanned meanwhile", async () => {
    await party.server.kill();
    await ada.page.reload();
    await ada.sees("No signal");
    await ada.film(cards.nth(3));
    await ada.tap("Scan the card");
    await ada.sees(`Waiting to be sent: ${codes[3]}`);
    await party.server.start();

    await ada.film(paper.getByRole("img", { name: "Secret card" }));
    await ada.tap("Red filter");
    // The scribbles cover the card, and the filter leaves only the word, across its middle.
    const dark = async (from, to) => {
      const { width, reds } = await ada.reds("Red filter");
      return reds.slice(from * width, to * width).filter((red) => red < 120).length;
    };
    await expect.poll(async () => (await dark(230, 330)) - 3 * (await dark(100, 200))).toBeGreaterThan(3000);
    await look("red-filter", ada);
    await ada.tap("Close");
    await ada.solve(secret.answers[0]);
  });

  await test.step("a place code, the alarm, the jokers and time won back", async () => {
    await ada.type("Place code", codes[0]);
    await ada.sees("That is not this station’s code.");
    await ada.type("Place code", codes[4].toLowerCase());
    await ada.tap("Alarm");
    await button(ada.page.getByRole("dialog"), "Alarm").tap();
    await ada.sees("Alarms: 1");
    await look("alarm", ada);
    await ada.tap("Close");
    await ada.takeHint("Use the free hint");
    await ada.solve(web.answers[0]);
    await ada.tap("Tools");
    await look("tools", ada);

    await ada.tap("Time");
    await ada.sees("This opens when time is running out.");
    await ada.tap("Stop the clock for 5:00");
    await ada.sees(/Frozen [45]:/);
    for (let taken = 0; taken < 12; taken++) await button(host, "−5 min").click();
    await ada.tap("Roll the dice");
    await ada.sees(/You have won 2:00|No luck/);
    await ada.tap("Ask us a question");
    const quiz = ada.page.getByRole("region", { name: "Quiz" });
    await expect(quiz.getByRole("button")).toHaveCount(3);
    const asked = await quiz.textContent();
    const { o, a } = sample.quiz.find(({ q }) => asked.includes(q));
    await ada.tap(o[a]);
    await expect(quiz).toContainText("You have won 2:00!");
    await look("time", ada);
    for (let taken = 0; taken < 2; taken++) await button(host, "−5 min").click();
    await expect(ada.page.getByRole("timer")).toHaveAttribute("data-pressure", "overtime");
    await ada.tap("Trail");
    await ada.standAt(clocks);
    await ada.sees("Add up the hours");
    await look("overtime", ada);
    await ada.solve("Sixteen");
  });

  await test.step("the console steers the second team", async () => {
    await lookAt("Owls");
    await button(host, "Start").click();
    await cy.sees(mirror.title);
    await button(host, "Pause").click();
    await cy.sees("Paused");
    await button(host, "Resume").click();
    await button(host, "Arrived: station 1").click();
    await cy.takeHint("Pay 2:00 of your time");
    await button(host, "Hints back: station 1").click();
    await button(host, "Take: Freeze").click();
    await button(host, "Solved: station 1").dblclick({ delay: 100 });
    await cy.goOn();
    await button(host, "Reopen: station 1").click();
    await cy.sees("What is he most afraid of?");
    await expect(card("Log")).toContainText("Gave back the hints of station 1 (+2:00)");
    await cy.solve("cuckoo");
    await expect(party.tv.getByRole("img", { name: "Stations: 1/6" })).toBeVisible();
    await lookAt("The Timekeepers");
    await party.look("hunt-console", { host, tv: party.tv });
    await expectAccessible(host);
    await expectAccessible(party.tv);
  });

  await test.step("the address changes, and a player rejoins by name", async () => {
    await button(host, "Outdoors").click();
    await button(host, "Go back indoors").click();
    await button(host.getByRole("dialog", { name: "Go back indoors?" }), "Go back indoors").click();
    await expect(host.getByLabel("An address of my own")).toBeVisible();
    await button(host, "Close").click();
    await goOutdoors(party, "127.0.0.1");
    await button(host, "Show the QR to rejoin").click();
    await expect(host.getByRole("dialog")).toContainText("http://127.0.0.1");
    const moved = await scan(host, "Scan to rejoin");
    await party.look("hunt-moved", { host });
    await button(host, "Everyone has the new link").click();
    await expect(host.getByText("Parlor’s address has changed")).toBeHidden();
    await Promise.all([ada, bo, cy].map(({ page }) => page.context().close()));
    [ada, cy] = [await Walker.join(party, moved, "Ada", "tick"), await Walker.join(party, moved, "Cy", "tick")];
    await Promise.all([ada.goOn(), cy.goOn()]);
    for (const [at, station] of [...sample.stations.entries()].slice(1)) {
      await cy.type("Place code", codes[at]);
      await cy.solve(station.answers[0]);
    }
  });

  await test.step("the finale", async () => {
    await look("final", ada);
    await cy.type("Password", "Castle");
    for (const letter of "CASTLE") await ada.tap(letter);
    await ada.tap("Send");
    for (const scene of ["loading", "banner", "speech"]) {
      await expect(ada.page.locator(`[data-scene=${scene}]`)).toBeVisible();
      await party.look(`hunt-${scene}`, { phone: ada.page });
    }
    await Promise.all([ada.tap("Next"), cy.tap("Next")]);
    await expect(ada.page.locator("[data-scene=countdown]")).toBeVisible();
    await party.look("hunt-countdown", { phone: ada.page });
    await expect(ada.page.locator("[data-ring]")).toBeVisible();
    await expect(ada.page.locator("dl")).toContainText(/Overtime.*Stations6\/6Hints2Wrong answers1/);
    await expect(cy.page.locator("dl")).toContainText(/Time left.*Stations6\/6Hints0Wrong answers0/);
    await look("treasure", ada);
    await ada.tap("Stop laughing!");
    await ada.sees("Watch it again");
    await phase(party.tv, "over");
    await expect(party.tv.getByText("Finished")).toHaveCount(2);
    await party.look("hunt-over", { tv: party.tv });
  });

  await test.step("a wipe makes way for the next group", async () => {
    await button(host, "More").click();
    await host.getByRole("menuitem", { name: "Wipe every team and the players" }).click();
    await button(host, "Wipe").click();
    await expect(card("Players")).toContainText("0 of 0 online");
    await expect(ada.page.getByLabel("Your name")).toBeVisible();
    await phase(party.tv, "lobby");
  });
});
