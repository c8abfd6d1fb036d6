import { expect } from "@playwright/test";
import { button, buzzer, connected, phase, test, wager } from "./party";

const reconnecting = (phone) => expect(phone.getByText("Reconnecting…")).toBeVisible();

/** Each ends with the guest holding a page that works, though perhaps not the one that they had. */
const mishaps = {
  async "cut off"({ phone, wifi }) {
    wifi.cut();
    await reconnecting(phone);
    wifi.restore();
  },
  async frozen({ phone, wifi }) {
    const browser = await phone.context().newCDPSession(phone);
    wifi.silence();
    await browser.send("Page.setWebLifecycleState", { state: "frozen" });
    await browser.send("Page.setWebLifecycleState", { state: "active" });
    await reconnecting(phone);
    wifi.restore();
  },
  async reloaded({ phone }) {
    await phone.reload();
  },
  async doubled(guest) {
    const older = guest.phone;
    guest.phone = await older.context().newPage();
    await guest.phone.goto(guest.invitation);
    await button(guest.phone, `Continue as ${guest.name}`).tap();
    await expect(older.getByRole("heading", { name: "Playing elsewhere" })).toBeVisible();
  },
};

function lots(seed) {
  let state = seed;
  return (choices) => {
    state = (state * 48271) % 2147483647;
    return choices[(state >> 8) % choices.length];
  };
}

const seed = Number(process.env.PARLOR_SEED ?? 20251);

test(`a game comes out right while phones are cut off, frozen, reloaded and doubled (seed ${seed})`, {
  tag: "@slow",
}, async ({ party }) => {
  const draw = lots(seed);
  const rows = [1, 2, 3].map((row) => `1,Sums,${row},Clue ${row},Answer ${row}\n`).join("");
  await party.play("Sums.csv", `round,cat,row,clueText,correctResponse\n${rows}final,Islands,,Valletta,Malta`);
  await party.stopClocks();
  await party.pairTv();
  const guests = [];
  for (const name of ["Ada", "Bo", "Cy"]) {
    const wifi = party.newWifi();
    const phone = await party.join(name, wifi);
    guests.push({ name, wifi, phone, score: 0, invitation: phone.url() + new URL(party.invitation).hash });
  }
  // Drawn without putting back, so that every seed meets every kind.
  let kinds = [];
  async function strike(guest) {
    if (kinds.length === 0) kinds = Object.keys(mishaps);
    const [kind] = kinds.splice(kinds.indexOf(draw(kinds)), 1);
    await test.step(`${guest.name} is ${kind}`, () => mishaps[kind](guest));
    await connected(guest.phone);
  }

  await party.press("Space", "Start the game");
  await party.press("Space", "Show the board");
  for (const value of [200, 400, 600]) {
    const winner = draw(guests);
    await party.press("Enter", "Pick a clue");
    await party.press("Space", "Open buzzers");
    await strike(winner);
    await party.buzz(winner.phone);
    await strike(draw(guests));
    await expect(winner.phone.getByRole("heading", { name: /You’re up/ })).toBeVisible();
    await party.press("y", "Right");
    winner.score += value;
    await party.press("Space", /Back to the board|End Round One/);
  }

  await party.press("Space", "Start the Final");
  for (const { phone, wifi } of guests) {
    await expect(button(phone, /Lock in/)).toBeVisible();
    // The wager goes into a dead line, and must be sent again though the page is loaded anew.
    wifi.silence();
    await wager(phone, 100);
    wifi.cut();
    await expect(phone.getByText("Your tap will be sent")).toBeVisible();
    await phone.goto("about:blank");
    wifi.restore();
    await phone.goBack();
  }
  await expect(party.host.getByText("3 of 3 wagers in")).toBeVisible();
  await party.press("Space", "Show the clue");
  for (const guest of guests) {
    await strike(guest);
    await guest.phone.getByLabel("Your answer").fill("Malta");
    await button(guest.phone, /Lock in answer/).tap();
  }
  await party.press("y", "Rule on an answer");
  await expect(button(party.host, "Right")).toHaveAttribute("aria-pressed", "true");
  await party.finishFinal(guests.length);
  for (const { phone, score } of guests) {
    await phase(phone, "podium");
    await expect(phone.locator("[data-score]")).toHaveAttribute("data-score", `${score + 100}`);
  }
});

test("a whole game with WebSockets blocked on every device", async ({ party }) => {
  const blocked = () => Object.assign(party.newWifi(), { blocksSockets: true });
  await party.host.close();
  await party.server.kill();
  await party.server.start();
  party.host = await party.open("laptop", await blocked().reroute(party.server.hostUrl));
  await party.play(
    "One.csv",
    "round,cat,row,clueText,correctResponse\n1,Rivers,1,Cairo,Nile\nfinal,Islands,,Valletta,Malta",
  );
  await party.stopClocks();
  const tv = await party.pairTv(blocked());
  const [ada, bo] = await Promise.all([party.join("Ada", blocked()), party.join("Bo", blocked())]);
  await Promise.all([connected(ada), connected(bo)]);

  await party.press("b", "Test the buzzers");
  await expect(party.host.getByText("without a socket")).toHaveCount(2);
  await party.press("e", "End the test");
  await party.press("Space", "Start the game");
  await party.press("Space", "Show the board");
  await party.press("Enter", "Pick a clue");
  await party.press("Space", "Open buzzers");
  await party.buzz(bo);
  await party.press("n", "Wrong");
  await party.buzz(ada);
  await party.press("y", "Right");
  await party.press("Space", "End Round One");
  await party.press("Space", "Start the Final");
  for (const phone of [ada, bo]) await wager(phone, 50);
  await expect(party.host.getByText("2 of 2 wagers in")).toBeVisible();
  await party.press("Space", "Show the clue");
  for (const phone of [ada, bo]) {
    await phone.getByLabel("Your answer").fill("Malta");
    await button(phone, /Lock in answer/).tap();
  }
  await party.press("y", "Rule on an answer");
  await expect(button(party.host, "Right")).toHaveAttribute("aria-pressed", "true");
  await party.finishFinal(2);
  await expect(tv.getByRole("heading", { name: "Ada takes the night" })).toBeVisible();
  await party.expectScores({ Ada: "$250", Bo: "−$150" });
});

test("a guest whose browser has forgotten everything says that's me", async ({ party }) => {
  const { host } = party;
  await party.play("pub-quiz.csv");
  await party.pairTv();
  const lost = await party.join("Ada");
  await party.press("Space", "Start the game");
  await button(host, /^Ada /).click();
  await host.keyboard.type("600\n");
  await lost.close();

  const phone = await party.knock("Ada");
  await party.look("taken", { phone });
  await button(phone, /That’s me/).tap();
  const number = (await phone.getByRole("heading", { name: /Number \d/ }).textContent()).toLowerCase();
  await expect(host.getByText(number)).toBeVisible();
  await party.look("claim", { host, phone });
  await button(host, "Yes, it’s Ada").click();
  await expect(phone.locator("[data-score]")).toHaveAttribute("data-score", "600");
});

test("on plain HTTP, a tap starts the video that keeps a phone awake", async ({ party }) => {
  await party.play("pub-quiz.csv");
  const phone = await party.open("phone", party.server.url);
  await phone.evaluate(() => {
    const { play } = HTMLMediaElement.prototype;
    HTMLMediaElement.prototype.play = function () {
      window.film = this;
      this.playbackRate = 4;
      this.addEventListener("seeked", () => Object.assign(window, { rewound: true }));
      return play.call(this);
    };
  });
  await phone.getByLabel("Room code").tap();
  await phone.waitForFunction(() => window.rewound);
  const film = await phone.evaluate(() => {
    const { paused, muted, loop, playsInline, videoWidth, webkitAudioDecodedByteCount } = window.film;
    return { paused, muted, loop, playsInline, picture: videoWidth > 0, sound: webkitAudioDecodedByteCount > 0 };
  });
  expect(film).toEqual({ paused: false, muted: false, loop: false, playsInline: true, picture: true, sound: true });
});

test("a buzz that went into a dead line is made again when the phone is back", async ({ party }) => {
  await party.play("pub-quiz.csv");
  await party.stopClocks();
  await party.pairTv();
  const ada = await party.join("Ada");
  await party.press("Space", "Start the game");
  await party.press("Space", "Show the board");
  await party.press("Enter", "Pick a clue");
  await party.press("Space", "Open buzzers");
  await expect(buzzer(ada)).toHaveAttribute("data-state", "open");
  // The line dies at the very moment of the press, however slow this machine is.
  await ada.evaluate(() => {
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (message) {
      if (!message.includes('"press"')) return send.call(this, message);
      WebSocket.prototype.send = send;
      this.close();
    };
  });
  await buzzer(ada).tap();
  await expect(ada.getByRole("heading", { name: /You’re up/ })).toBeVisible();
});

test("a phone gets the Final's scenes though every line that its browser keeps open is dead", { tag: "@slow" }, async ({
  party,
}) => {
  await party.play(
    "Short.csv",
    "round,cat,row,clueText,correctResponse\n1,Sums,1,One,Two\nfinal,Isles,,Valletta,Malta",
  );
  await party.stopClocks();
  await party.pairTv();
  const wifi = party.newWifi();
  const phone = await party.join("Ada", wifi);
  await party.press("Space", "Start the game");
  await party.press("Space", "Show the board");
  await party.press("Enter", "Pick a clue");
  await party.press("Space", "Open buzzers");
  await party.buzz(phone);

  // A browser opens at most six lines to a server, and a request that is never answered holds on to one.
  const ask = (times) => Promise.all(Array.from({ length: times }, (_, n) => fetch(`/?${n}`, { cache: "no-store" })));
  wifi.silence();
  await phone.evaluate(`void (${ask})(6).catch(() => {})`);
  await reconnecting(phone);
  wifi.restore();
  await connected(phone);

  await party.press("y", "Right");
  await party.press("Space", "End Round One");
  await party.press("Space", "Start the Final");
  await expect(button(phone, /Lock in/)).toBeVisible();
});
