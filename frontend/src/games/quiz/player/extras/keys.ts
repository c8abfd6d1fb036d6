import { useKeyboard } from "../keyboard";

/**
 * Space and Enter belong to the buzzer during a race, wherever the focus is, and to the focused control at other
 * times. Returns the key handler for controls that share the screen with the buzzer.
 */
export function keepKeysApart(racing: boolean): (event: KeyboardEvent) => void {
  return (event) => {
    if (event.key !== " " && event.key !== "Enter") return;
    if (!racing) return event.stopPropagation();
    event.preventDefault();
    // Some browsers click as Space comes up, whatever was done on its way down.
    if (event.target instanceof HTMLElement) event.target.blur();
  };
}

/** A letter that works a control even during a race, unless it is being typed into a field. */
export function useLetter(letter: string, onPress: () => void): void {
  useKeyboard(({ key, repeat, target }) => {
    if (key.toLowerCase() === letter && !repeat && !(target instanceof HTMLInputElement)) onPress();
  });
}
