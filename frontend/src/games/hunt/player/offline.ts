import worker from "./worker?worker&url";

/** Has the browser keep the page and all that it has loaded. It does so only over HTTPS, and not in private. */
export async function keepPage(): Promise<void> {
  try {
    // The scanner is fetched now, since it is wanted just where there is no signal.
    await Promise.all([navigator.serviceWorker.register(worker, { scope: "/hunt" }), import("jsqr")]);
    // From here on, the worker sees what is loaded.
    await Promise.all([navigator.serviceWorker.ready, document.fonts.ready]);
    const loaded = performance.getEntriesByType("resource").map(({ name }) => name);
    const assets = new Set(loaded.filter((name) => name.startsWith(`${location.origin}/assets/`)));
    await (await caches.open("hunt")).addAll(["/hunt", ...assets]);
    document.documentElement.dataset.kept = "true";
  } catch {
    // The page then lasts for as long as it is not reloaded.
  }
}
