import { Search, X } from "lucide-preact";
import { useRef } from "preact/hooks";
import { Button } from "../controls/Button";
import { useWindowEvent } from "../events";
import styles from "./SearchBox.module.css";

const shortcut = /Mac/.test(navigator.platform) ? "⌘ K" : "Ctrl K";

interface Props {
  label: string;
  value: string;
  onValue(value: string): void;
}

export function SearchBox({ label, value, onValue }: Props) {
  const input = useRef<HTMLInputElement>(null);
  // Unlike a game's keys, these must work from within a field too.
  useWindowEvent<KeyboardEvent>("keydown", (event) => {
    if (event.isComposing || document.querySelector("dialog[open]")) return;
    const isK = /^[a-z]$/i.test(event.key) ? event.key.toLowerCase() === "k" : event.code === "KeyK";
    if (isK && (event.ctrlKey || event.metaKey)) {
      event.preventDefault();
      input.current?.focus();
      input.current?.select();
    } else if (event.key === "Escape" && value) {
      clear();
    }
  });

  function clear() {
    onValue("");
    input.current?.focus();
  }

  return (
    <div class={styles.box}>
      <Search />
      <input
        ref={input}
        type="search"
        aria-label={label}
        aria-keyshortcuts="Control+K Meta+K"
        autoComplete="off"
        spellcheck={false}
        dir="auto"
        placeholder="Search"
        maxLength={200}
        value={value}
        onInput={(event) => onValue(event.currentTarget.value)}
      />
      {value ? (
        <Button look="bare" aria-label="Clear the search" onClick={clear}>
          <X />
        </Button>
      ) : (
        <kbd>{shortcut}</kbd>
      )}
    </div>
  );
}
