import { request } from "../connection/api";
import { browserMemory, tabMemory, takeFromFragment } from "../connection/memory";
import type { Key, Pass } from "../connection/protocol.gen";

const name = "tv";

/** The token that the page starts with. A link from the app wins over what is remembered, unless it is spent. */
export async function firstToken(): Promise<string | undefined> {
  const secret = takeFromFragment("link");
  const linked = secret && (await exchange("/api/session", { secret }).catch(() => undefined));
  return linked || (tabMemory.get(name) ?? browserMemory.get(name));
}

/** Exchanges the code on the host's screen for a token. */
export function pair(code: string): Promise<string> {
  return exchange("/api/tv", { code });
}

/** Forgets a token that the server no longer knows, but not a newer one that another tab was given. */
export function forget(token: string): void {
  for (const memory of [tabMemory, browserMemory]) {
    if (memory.get(name) === token) memory.set(name);
  }
}

async function exchange(path: string, key: Key): Promise<string> {
  const { token } = await request<Pass>("POST", path, { body: key });
  tabMemory.set(name, token);
  // A TV stays paired after it has been switched off.
  browserMemory.set(name, token);
  return token;
}
