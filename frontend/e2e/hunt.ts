import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { button, phase, scan } from "./party";

export const sample = JSON.parse(readFileSync(join(import.meta.dirname, "../../hunts/stolen-hour.hunt.json"), "utf8"));

const tile = `<svg xmlns="http://www.w3.org/2000/svg" width="256" height="256"><path d="M0 0h256v256H0z" fill="#cfe6b8"/>
  <path d="M0 90q128 70 256 0M70 0q60 128 0 256" fill="none" stroke="#fff" stroke-width="9"/></svg>`;

/** Answers for the tile server, which is never asked. */
export const standInTiles = (context) =>
  context.route("https://tile.openstreetmap.org/**", (route) =>
    route.fulfill({ contentType: "image/svg+xml", body: tile }),
  );

async function freePort() {
  const listener = createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = listener.address();
  await once(listener.close(), "close");
  return port;
}

export async function openShelf({ host }) {
  await standInTiles(host.context());
  await button(host, "Hunt").click();
}

export async function openConsole(party) {
  await openShelf(party);
  await button(party.host, `Play ${sample.name}`).click();
}

/** Has the public listener answer at a name that browsers take for secure. */
export async function openAddress({ host }, name = "localhost") {
  const port = await freePort();
  await host.getByLabel("An address of my own").check();
  await host.getByLabel("Public address").fill(`http://${name}:${port}`);
  await host.getByLabel("It leads to this port").fill(`${port}`);
  await button(host.getByRole("dialog"), "Go outdoors").click();
  await expect(host.getByText("It works", { exact: true })).toBeVisible();
  await button(host, "Done").click();
}

export async function goOutdoors(party, name?) {
  await button(party.host, "Outdoors").click();
  await openAddress(party, name);
  await expect(party.host.getByText("It works on this Wi-Fi only")).toBeHidden();
}

export async function switchOn({ host }) {
  await button(host, "Switch it on").click();
  return scan(host, "Scan to play");
}

export async function openPrintables({ host }) {
  const opening = host.context().waitForEvent("page");
  await button(host, "Printables").click();
  const paper = await opening;
  await expect(paper.getByRole("region", { name: "Checklist" })).toBeVisible();
  return paper;
}

/** The camera films whatever picture it was last shown. */
function installCamera() {
  const scene = Object.assign(document.createElement("canvas"), { width: 720, height: 540 });
  const picture = new Image();
  window.showCamera = (png) => Object.assign(picture, { src: `data:image/png;base64,${png}` }).decode();
  if (!navigator.mediaDevices) return;
  navigator.mediaDevices.getUserMedia = async () => {
    const pen = scene.getContext("2d");
    const stream = scene.captureStream();
    const timer = setInterval(() => {
      if (!stream.active) clearInterval(timer);
      pen.fillStyle = "#fff";
      pen.fillRect(0, 0, 720, 540);
      if (picture.width) pen.drawImage(picture, 0, 80, 720, (720 * picture.height) / picture.width);
    }, 100);
    return stream;
  };
}

/** A phone with a GPS, a camera and a compass. */
export class Walker {
  constructor(readonly page) {}

  static async open(party, link) {
    const page = await party.open("phone", link, async (context) => {
      await standInTiles(context);
      await context.grantPermissions(["geolocation"]);
      await context.addInitScript(installCamera);
    });
    return new Walker(page);
  }

  static async join(party, link, name, code?) {
    const walker = await Walker.open(party, link);
    await walker.signIn(name, code);
    await expect(walker.page.getByRole("timer")).toBeVisible();
    return walker;
  }

  async signIn(name, code?) {
    await this.page.getByLabel("Your name").fill(name);
    if (code) await this.page.getByLabel("Game code").fill(code);
    await this.tap("Join the hunt");
  }

  tap(name) {
    return button(this.page, name).tap();
  }

  sees(text) {
    return expect(this.page.getByText(text).filter({ visible: true }).first()).toBeVisible();
  }

  /** Stands some metres south of a station. */
  standAt({ lat, lng }, south = 0, accuracy = 8) {
    return this.page.context().setGeolocation({ latitude: lat - south / 111_195, longitude: lng, accuracy });
  }

  /** Like a real compass, it keeps telling until it is turned, or with no heading put away. */
  face(heading?) {
    return this.page.evaluate((heading) => {
      clearInterval(window.compass);
      const reading = { alpha: 360 - heading, absolute: true };
      const tell = () => dispatchEvent(new DeviceOrientationEvent("deviceorientationabsolute", reading));
      if (heading !== undefined) window.compass = setInterval(tell, 100);
    }, heading);
  }

  async film(printed) {
    await this.page.evaluate((png) => window.showCamera(png), (await printed.screenshot()).toString("base64"));
  }

  /** The red of each pixel of what a tool shows. */
  reds(tool) {
    return this.page.getByRole("img", { name: tool }).evaluate((canvas) => {
      const { data, width } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return { width, reds: [...data.filter((_, at) => at % 4 === 0)] };
    });
  }

  async type(label, text) {
    await this.page.getByLabel(label).fill(text);
    await this.page.getByLabel(label).press("Enter");
  }

  /** It pays by a click, since a second tap this quick could pass for a double one. */
  async takeHint(payment) {
    await this.tap(/^Hint 1/);
    await expect(button(this.page, payment)).toBeInViewport();
    await button(this.page, payment).click();
  }

  async solve(answer) {
    await this.type("Your answer", answer);
    await this.goOn();
  }

  goOn() {
    return button(this.page.getByRole("dialog", { name: "Solved!" }), "Next").tap();
  }

  async start() {
    await this.tap("Start");
    await phase(this.page, "trail");
  }
}
