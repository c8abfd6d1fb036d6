import { useWindowEvent } from "./events";

/** What each key does now, by names like "y", "Space", "ArrowUp" and "Ctrl+z". A key with nothing to do is false. */
export type Keys = Record<string, (() => unknown) | false | undefined>;

/** The control that was last clicked, until Tab moves on. Space is for a checkbox only if it was tabbed to. */
let clicked: EventTarget | null = null;

/** Keys rest while a dialog is open, unless they are that dialog's own. */
export function useKeys(keys: Keys, { inDialog = false } = {}): void {
  useWindowEvent("pointerdown", ({ target }) => {
    clicked = (target instanceof Element && target.closest("label")?.control) || target;
  });
  useWindowEvent<KeyboardEvent>("keydown", (event) => {
    const name = shortcutOf(event);
    if (name === "Tab") clicked = null;
    if (!(name in keys) || isTaken(event, inDialog)) return;
    // Space belongs to the game even when it has nothing to do, or it would press the button that was last clicked.
    event.preventDefault();
    const act = keys[name];
    if (!act || (event.repeat && !name.startsWith("Arrow"))) return;
    // So that Enter, next, goes to the game too.
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    act();
  });
}

/** Names a key as {@link Keys} does. */
export function shortcutOf(event: KeyboardEvent): string {
  let key = event.key === " " ? "Space" : event.key;
  // On a Cyrillic or Greek layout, letters go by their place on the keyboard.
  if (/^\p{L}$/u.test(key) && !/[a-z]/i.test(key)) key = event.code.replace("Key", "");
  return `${event.ctrlKey || event.metaKey ? "Ctrl+" : ""}${key.length === 1 ? key.toLowerCase() : key}`;
}

/** Whether the key is meant for a dialog, a field, or the button that has the focus. */
function isTaken({ target, key, altKey }: KeyboardEvent, inDialog: boolean): boolean {
  const within = (selector: string) => target instanceof Element && target.closest(selector) !== null;
  return (
    altKey ||
    document.querySelectorAll("dialog[open]").length > (inDialog ? 1 : 0) ||
    within("input:not([type=range], [type=radio], [type=checkbox]), select, textarea") ||
    (key === " " && within("[type=checkbox]") && target !== clicked) ||
    (key.startsWith("Arrow") && within("input")) ||
    (key === "Enter" && within("button:enabled, a, summary"))
  );
}

/** Gives Enter in a field an action of its own, where a dialog holds several. */
export function onEnter(act: () => unknown): (event: KeyboardEvent) => void {
  return (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    act();
  };
}
