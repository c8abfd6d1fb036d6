import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { messageOf, request } from "../connection/api";
import type { Me } from "../connection/protocol.gen";
import { notify } from "../ui/notices";

/** Who this page is, and its way to the server. */
export class Session {
  constructor(
    readonly token: string,
    private readonly me: Me,
  ) {}

  get owner(): boolean {
    return this.me.rank === "owner";
  }

  /** Whether this is the app's own window. */
  get desktop(): boolean {
    return this.me.screens > 0;
  }

  /** The one room that a co-host may run. */
  get room(): string | undefined {
    return this.me.room;
  }

  /** The one hunt that an editor or a watcher is invited to. */
  get invitedTo(): string | undefined {
    return this.me.document;
  }

  get onlyWatching(): boolean {
    return this.me.rank === "watcher";
  }

  call<T>(method: string, path: string, body?: object): Promise<T> {
    return request<T>(method, path, { token: this.token, body });
  }

  /** Like {@link call}, but a refusal is shown as a notice, and the answer is then undefined. */
  async attempt<T = object>(method: string, path: string, body?: object): Promise<T | undefined> {
    try {
      return await this.call<T>(method, path, body);
    } catch (error) {
      notify(messageOf(error));
      return undefined;
    }
  }

  /** Asks each time, since a monitor can be plugged in at any moment. */
  async hasSecondScreen(): Promise<boolean> {
    return this.desktop && ((await this.attempt<Me>("GET", "/api/me"))?.screens ?? 0) > 1;
  }
}

export const SessionContext = createContext<Session | undefined>(undefined);

export function useSession(): Session {
  const session = useContext(SessionContext);
  if (!session) throw new Error("This screen needs a session around it.");
  return session;
}
