import { useLayoutEffect, useState } from "preact/hooks";
import { useConnection } from "../../../connection/context";
import type { Writing } from "../quiz.gen";
import { throttle } from "./throttle";

/** Well inside both the server's limit on messages and the grace that it gives after the clock. */
const draftGap = 120;

/**
 * The answer being typed, which the server is kept told of. The server's copy is read only at the start, after a
 * reload: from then on it lags behind the typist.
 */
export function useDraft(writing: Writing, prompt: string): [string, (text: string) => void] {
  const [text, setText] = useState(writing.text);
  useSharing(text, prompt, writing.open);
  return [text, setText];
}

/** Keeps the server told of what is being typed, for as long as it is wanted. */
export function useSharing(text: string, prompt: string, wanted: boolean): void {
  const connection = useConnection();
  const [inTurn] = useState(() => throttle(draftGap));
  useLayoutEffect(() => {
    if (wanted) inTurn(() => connection.draft(text, prompt));
  }, [connection, inTurn, text, prompt, wanted]);
}
