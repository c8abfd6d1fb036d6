/** Text that a page keeps between loads. Where a browser forbids storage, it lasts until the page is closed. */
class Memory {
  private readonly fallback = new Map<string, string>();

  constructor(private readonly area: "sessionStorage" | "localStorage") {}

  get(key: string): string | undefined {
    try {
      return window[this.area].getItem(`parlor.${key}`) ?? this.fallback.get(key);
    } catch {
      return this.fallback.get(key);
    }
  }

  /** Without a value, it forgets the key. */
  set(key: string, value?: string): void {
    this.fallback.delete(key);
    try {
      if (value === undefined) window[this.area].removeItem(`parlor.${key}`);
      else window[this.area].setItem(`parlor.${key}`, value);
    } catch {
      if (value !== undefined) this.fallback.set(key, value);
    }
  }
}

/** Tokens are kept per tab, so that one browser can hold the host, the TV and several players. */
export const tabMemory = new Memory("sessionStorage");
export const browserMemory = new Memory("localStorage");

/** Returns a secret that the address carried after its #, and takes it out of the address bar and the history. */
export function takeFromFragment(name: string): string | undefined {
  const secret = new URLSearchParams(location.hash.slice(1)).get(name) ?? undefined;
  if (secret !== undefined) history.replaceState(null, "", location.pathname);
  return secret;
}

/** Works on an insecure origin, which has no `crypto.randomUUID`. */
export function randomId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(36)).join("");
}
