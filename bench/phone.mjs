// Usage: node bench/phone.mjs CHROMIUM LINK
// Joins a room as a phone would, waits for the buzzer to open, and prints what it downloaded as JSON.
import { createRequire } from "node:module";

const { chromium } = createRequire(new URL("../frontend/", import.meta.url))("@playwright/test");
const [executablePath, link] = process.argv.slice(2);

const browser = await chromium.launch({
  executablePath,
  // A name other than localhost makes the origin insecure, as it is for real phones. No other name resolves.
  args: ["--host-resolver-rules=MAP party.test 127.0.0.1, MAP * ~NOTFOUND", "--disable-background-networking"],
});
try {
  const page = await browser.newPage({ viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true });
  const requests = [];
  page.on("request", (request) => requests.push(request));

  await page.goto(link);
  await page.getByLabel("Your name").fill("Ada");
  await page.getByRole("button", { name: /^Join the game/ }).tap();
  await page.locator('button[data-state="open"]').waitFor();

  console.log(JSON.stringify(await Promise.all(requests.map(weigh))));
} finally {
  await browser.close();
}

async function weigh(request) {
  const { responseBodySize, responseHeadersSize } = await request.sizes();
  return { font: request.resourceType() === "font", body: responseBodySize, headers: responseHeadersSize };
}
