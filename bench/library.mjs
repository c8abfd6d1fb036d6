// Usage: node bench/library.mjs CHROMIUM < {"sites": [{"url", "token"}], "queries": [...], "runs": N}
// Opens and searches each site's library, and prints the milliseconds as JSON, by site and query. Opening is under "".
import { createRequire } from "node:module";
import { json } from "node:stream/consumers";

const { chromium } = createRequire(new URL("../frontend/", import.meta.url))("@playwright/test");
const { sites, queries, runs } = await json(process.stdin);

const browser = await chromium.launch({
  executablePath: process.argv[2],
  args: ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--disable-background-networking"],
});
try {
  const hosts = [];
  for (const { url, token } of sites) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
    await page.addInitScript(watch, token);
    const host = { page, url, times: Object.fromEntries(["", ...queries].map((query) => [query, []])) };
    await open(host); // This fills the cache.
    hosts.push(host);
  }
  for (let run = 0; run < runs; run++) {
    for (const host of hosts) {
      host.times[""].push(await open(host));
      for (const query of queries) host.times[query].push(await search(host, query));
    }
  }
  console.log(JSON.stringify(hosts.map((host) => host.times)));
} finally {
  await browser.close();
}

async function open({ page, url }) {
  await page.goto("about:blank");
  await page.goto(`${url}/host`, { waitUntil: "commit" });
  return page.evaluate(() => window.opened);
}

async function search({ page }, query) {
  const box = page.getByRole("searchbox");
  await box.fill(query.slice(0, -1));
  await page.evaluate((query) => window.drawn(query), query.slice(0, -1));
  await page.evaluate((query) => {
    const pressed = new Promise((resolve) => addEventListener("keydown", resolve, { once: true }));
    window.searched = Promise.all([pressed, window.drawn(query)]).then(([key, drawn]) => drawn - key.timeStamp);
  }, query);
  await page.keyboard.press(query.at(-1));
  return page.evaluate(() => window.searched);
}

/** Runs in the page, before its own scripts. */
function watch(token) {
  if (location.protocol !== "http:") return;
  localStorage.setItem("parlor.host.owner", token);

  /** Resolves to the time after the first frame that shows a query's results, with their thumbnails. */
  window.drawn = (query) =>
    new Promise((resolve, reject) => {
      setTimeout(() => reject(new Error(`Nothing was drawn for "${query}"`)), 30_000);
      const observer = new MutationObserver(check);
      observer.observe(document, { subtree: true, childList: true, attributeFilter: ["data-query"] });
      check();

      function check() {
        const results = document.querySelector(`[data-query="${query}"]`);
        if (!results || results.querySelector("li:not(:has([data-look]))")) return;
        observer.disconnect();
        // A task that is queued as a frame begins runs once that frame is laid out and painted.
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
      }
    });
  window.opened = window.drawn("");
}
