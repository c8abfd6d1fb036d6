import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import jsQR from "jsqr";
import { PNG } from "pngjs";
import { Server } from "./server";
import { Wifi } from "./wifi";

const devices = {
  laptop: { viewport: { width: 1280, height: 800 } },
  tv: { viewport: { width: 1280, height: 720 } },
  phone: { viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true },
};

export const button = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" });
/** Picks an action from the menu of a board in the library. */
export async function choose(host, board, action) {
  await button(host, `More for ${board}`).click();
  await host.getByRole("menuitem", { name: action, exact: true }).click();
}

export const buzzer = (phone) => button(phone, /^Buzz/);
export const phase = (page, name) =>
  expect(page.locator(`[data-phase="${name}"], [data-panel="${name}"]`).first()).toBeAttached();

export const connected = (phone) =>
  expect(phone.getByRole("status").filter({ hasText: /^\s*Connected/ })).toBeVisible();

export async function wager(phone, amount) {
  for (const digit of `${amount}`) await button(phone, digit).tap();
  await button(phone, /Lock in/).tap();
}

/** Reads a QR code from the pixels on the screen, as a phone's camera would. */
export async function scan(page, label) {
  let text = "";
  await expect(async () => {
    const { data, width, height } = PNG.sync.read(await page.getByRole("img", { name: label }).screenshot());
    text = jsQR(new Uint8ClampedArray(data), width, height)?.data;
    expect(text).toBeTruthy();
  }).toPass();
  return text;
}

/** A game night: a server, the host's laptop, and whatever other devices turn up. Each has its own storage. */
class Party {
  server = new Server();
  errors = [];
  links = [];
  host;
  tv;

  constructor(readonly browser) {}

  async open(device, url, prepare?) {
    const context = await this.browser.newContext({ ...devices[device], reducedMotion: "reduce" });
    await prepare?.(context);
    // As on a set from 2020.
    if (device === "tv") await context.addInitScript(() => delete window.queueMicrotask);
    const page = await context.newPage();
    page.on("pageerror", (error) => this.errors.push(error.stack));
    page.on(
      "console",
      (message) => message.text().includes("Content Security Policy") && this.errors.push(message.text()),
    );
    await page.goto(url);
    return page;
  }

  async drop(name, bytes = readFileSync(join(import.meta.dirname, "boards", name))) {
    await this.dropTogether([{ name, bytes }]);
  }

  async dropTogether(files) {
    await expect(this.host.locator("h1").first()).toBeVisible();
    await this.host.evaluate(
      (files) => {
        const dataTransfer = new DataTransfer();
        for (const { name, type, base64 } of files) {
          dataTransfer.items.add(
            new File([Uint8Array.from(atob(base64), (char) => char.charCodeAt(0))], name, { type }),
          );
        }
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
      },
      files.map(({ name, type, bytes }) => ({ name, type, base64: Buffer.from(bytes).toString("base64") })),
    );
  }

  /** Imports a board, and opens its lobby with the keyboard. */
  async play(name, bytes) {
    await this.drop(name, bytes);
    await expect(button(this.host, /^Import \d+ clue/)).toBeEnabled();
    await expect(button(this.host, /^Import \d+ clue/)).toBeFocused();
    await this.host.keyboard.press("Enter");
    await expect(button(this.host, /^Play /).and(this.host.locator(":focus"))).toBeVisible();
    await this.host.keyboard.press("Enter");
    await phase(this.host, "lobby");
  }

  /** Switches the clocks off, so that a slow machine cannot run out of time. */
  async stopClocks() {
    await button(this.host, "Settings").click();
    for (const clock of ["To buzz", "To answer", "To write the Final"]) await this.host.getByLabel(clock).fill("");
    await button(this.host, "Save").click();
    await expect(this.host.getByRole("dialog")).toBeHidden();
  }

  async pairTv(wifi?, connected = 1) {
    const address = `${this.server.url}/tv`;
    this.tv = await this.open("tv", wifi ? await wifi.reroute(address) : address);
    await this.tv.getByLabel("TV code").fill(await this.host.getByLabel("TV code").textContent());
    await phase(this.tv, "lobby");
    await expect(this.host.getByText(new RegExp(`${connected} TVs? connected`))).toBeVisible();
    return this.tv;
  }

  /** Pairs a phone as a second host. */
  async cohost() {
    await button(this.host, "Host from phone").click();
    const remote = await this.open("phone", await scan(this.host, "Scan to host"));
    await this.host.getByLabel(/Type the number/).fill(await remote.getByLabel("Pairing number").textContent());
    await this.look("cohost", { host: this.host, remote });
    await this.host.keyboard.press("Enter");
    await phase(remote, "lobby");
    return remote;
  }

  newWifi() {
    this.links.push(new Wifi(new URL(this.server.url).port));
    return this.links.at(-1);
  }

  async invite() {
    this.invitation ??= await scan(this.tv ?? this.host, "Scan to join");
    return this.invitation;
  }

  async knock(name, wifi?) {
    await this.invite();
    const phone = await this.open("phone", wifi ? await wifi.reroute(this.invitation) : this.invitation);
    await phone.getByLabel("Your name").fill(name);
    await button(phone, /^Join the game/).click();
    return phone;
  }

  async join(name, wifi?) {
    const phone = await this.knock(name, wifi);
    await expect(phone.getByLabel("Your name")).toBeHidden();
    return phone;
  }

  /** Presses a key once the host's screen offers it under that name, and no dialog would take it. */
  async press(key, offered) {
    const inFront = this.host.locator("dialog[open] footer, body:not(:has(dialog[open])) footer");
    await expect(inFront.filter({ hasText: offered }).last()).toBeVisible();
    await this.host.keyboard.press(key);
  }

  async buzz(phone) {
    await expect(buzzer(phone)).toHaveAttribute("data-state", "open");
    await buzzer(phone).tap();
    await expect(phone.getByRole("heading", { name: /You’re up/ })).toBeVisible();
  }

  /** Ends both rounds of the pub quiz. */
  async skipToFinal() {
    for (const next of ["Start Round Two", "Start the Final"]) {
      await this.press("e", "End the round");
      await button(this.host.getByRole("dialog"), "End the round").click();
      await this.press("Space", next);
    }
  }

  /** Goes from answers that have all been ruled on to the podium. */
  async finishFinal(revealed) {
    await this.press("Space", "Start the reveal");
    for (let turn = 0; turn < revealed; turn++) {
      await this.press("Space", "Show the ruling");
      await this.press("Space", /Space Reveal /);
    }
    await this.press("Space", "Show the winner");
  }

  async expectScores(scores) {
    for (const [name, score] of Object.entries(scores)) {
      const row = this.host.getByRole("region", { name: "Players" }).getByRole("listitem").filter({ hasText: name });
      await expect(row.locator("strong")).toHaveText(score);
    }
  }

  /** With PARLOR_SCREENSHOTS set to a folder, saves what these pages show. */
  async look(moment, pages) {
    const folder = process.env.PARLOR_SCREENSHOTS;
    for (const [name, page] of folder ? Object.entries(pages) : []) {
      // Disabling animations would finish a reveal.
      const animations = (await page.locator("[data-media=held]").count()) > 0 ? "allow" : "disabled";
      await page.screenshot({ path: join(folder, `${name}-${moment}.png`), animations });
    }
  }
}

export const test = base.extend({
  party: async ({ browser }, use) => {
    const party = new Party(browser);
    await party.server.start();
    party.host = await party.open("laptop", party.server.hostUrl);
    await use(party);
    await Promise.all(browser.contexts().map((context) => context.close()));
    for (const link of party.links) link.close();
    await party.server.remove();
    expect(party.errors).toEqual([]);
  },
});
