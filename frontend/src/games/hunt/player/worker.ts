// A service worker. It answers from its cache when the network does not, so that a reload needs no signal.

interface FetchEvent extends Event {
  request: Request;
  respondWith(response: Promise<Response>): void;
}

/** On one bar of signal, a request neither arrives nor fails. */
const patience = 4000;

async function answer(request: Request, changes: boolean): Promise<Response> {
  const cache = await caches.open("hunt");
  const kept = await cache.match(request, { ignoreVary: true });
  if (kept && !changes) return kept;
  const fresh = fetch(request).then((response) => {
    if (response.status === 200) void cache.put(request, response.clone());
    return response.ok ? response : (kept ?? response);
  });
  if (!kept) return fresh;
  return Promise.race([fresh.catch(() => kept), new Promise<Response>((done) => setTimeout(done, patience, kept))]);
}

self.addEventListener("activate", () => (self as unknown as { clients: { claim(): void } }).clients.claim());

self.addEventListener("fetch", (event) => {
  const { request } = event as FetchEvent;
  const { origin, pathname } = new URL(request.url);
  const lasting =
    pathname.startsWith("/assets/") || (pathname.startsWith("/media/") && request.destination === "image");
  if (origin === location.origin && (lasting || pathname === "/hunt")) {
    (event as FetchEvent).respondWith(answer(request, !lasting));
  }
});
