import { useRef, useState } from "preact/hooks";
import type { Choices } from "../../games/games";

/**
 * Returns the choices that the server has not answered yet, and a function that makes more. They are sent one set at a
 * time, so that they cannot overtake each other, and a set that is out of date by its turn is skipped.
 */
export function useChoosing(
  send: (choices: Choices) => Promise<void>,
): [Choices | undefined, (choices: Choices) => void] {
  const [pending, setPending] = useState<Choices>();
  const newest = useRef<Choices>();
  const line = useRef(Promise.resolve());

  function choose(choices: Choices) {
    newest.current = choices;
    setPending(choices);
    line.current = line.current.then(async () => {
      if (newest.current === choices) await send(choices);
      if (newest.current === choices) setPending(undefined);
    });
  }
  return [pending, choose];
}
