import type { Error as Fault } from "./protocol.gen";

/** A request or a command that did not succeed. Its message is fit to show. */
export class Refusal extends Error {
  constructor(
    readonly code: Fault["code"] | "offline",
    message: string,
  ) {
    super(message);
  }
}

interface Options {
  token?: string;
  /** A file or a form goes as it is, and anything else as JSON. */
  body?: object;
  signal?: AbortSignal;
  /** Takes the answer as a Blob, not as JSON. */
  file?: boolean;
}

/** Calls a route of the server. It throws only a {@link Refusal}. */
export async function request<T>(method: string, path: string, options: Options = {}): Promise<T> {
  const { token, body, signal, file } = options;
  let response: Response;
  let answer: unknown;
  try {
    response = await fetch(path, {
      method,
      signal,
      headers: token ? { Authorization: `Bearer ${token}` } : {},
      body: body instanceof Blob || body instanceof FormData ? body : JSON.stringify(body),
    });
    answer = await (file && response.ok ? response.blob() : response.json());
  } catch {
    throw new Refusal("offline", "Parlor cannot be reached. Check that it is running, and on the same Wi-Fi.");
  }
  if (!response.ok) {
    const { code, message } = answer as Fault;
    throw new Refusal(code, message);
  }
  return answer as T;
}

/** The words for whatever was thrown. */
export function messageOf(error: unknown): string {
  return error instanceof Refusal ? error.message : "Something went wrong on this page. Try reloading it.";
}
