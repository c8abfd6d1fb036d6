import { Refusal, request } from "../../connection/api";
import { browserMemory, tabMemory, takeFromFragment } from "../../connection/memory";
import type { CohostClaim, CohostState, Me, Pass } from "../../connection/protocol.gen";
import { Session } from "../session";

const tokenKey = "host";
const askEvery = 700;
const ranks: Me["rank"][] = ["owner", "editor", "watcher", "cohost"];

/** Signs in by the link in the address, or else as last time. A co-host's number is shown while the owner confirms. */
export async function signIn(show: (number: string) => void): Promise<Session> {
  const link = takeFromFragment("link");
  const invitation = takeFromFragment("cohost");
  const shared = takeFromFragment("share");
  const remembered = ranks.map((rank) => browserMemory.get(`host.${rank}`)).find(Boolean);
  let token = shared ?? tabMemory.get(tokenKey) ?? remembered ?? "";
  // What this tab had open may be nothing that the invitation is to.
  if (shared) tabMemory.set("host.edited");
  if (invitation) {
    token = await pair(invitation, show);
  } else if (link) {
    try {
      ({ token } = await request<Pass>("POST", "/api/session", { body: { secret: link } }));
    } catch (error) {
      // A link that is opened again is spent, but this browser may be the one that spent it.
      if (!token) throw error;
    }
  }
  const me = await patiently(() => request<Me>("GET", "/api/me", { token }));
  tabMemory.set(tokenKey, token);
  browserMemory.set(`host.${me.rank}`, token);
  return new Session(token, me);
}

async function pair(secret: string, show: (number: string) => void): Promise<string> {
  const { token, number } = await request<CohostClaim>("POST", "/api/cohost/claim", { body: { secret } });
  show(number);
  while (!(await patiently(() => request<CohostState>("POST", "/api/cohost/wait", { body: { token } }))).confirmed) {
    await pause();
  }
  return token;
}

/** Keeps asking while the server cannot be reached. */
async function patiently<T>(ask: () => Promise<T>): Promise<T> {
  for (;;) {
    try {
      return await ask();
    } catch (error) {
      if (!(error instanceof Refusal && error.code === "offline")) throw error;
      await pause();
    }
  }
}

function pause(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, askEvery));
}
