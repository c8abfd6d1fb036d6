import { useState } from "preact/hooks";
import { messageOf } from "../connection/api";
import { Logo } from "../ui/Logo";
import { Arch } from "./Arch";
import { Keypad } from "./Keypad";
import styles from "./Pairing.module.css";
import { pair } from "./token";

const codeLength = 6;

/** Asks for the code on the host's screen, and sends it as soon as it is whole. */
export function Pairing({ onPaired }: { onPaired(token: string): void }) {
  const [{ code }, setEntry] = useState({ code: "" });
  const [problem, setProblem] = useState<string>();
  const checking = code.length === codeLength;

  function enter(text: string) {
    if (checking) return;
    const digits = text.replace(/\D/g, "").slice(0, codeLength);
    // A new object renders even if the digits are the same, which takes a stray letter out of the field.
    setEntry({ code: digits });
    setProblem(undefined);
    if (digits.length < codeLength) return;
    pair(digits).then(onPaired, (error: unknown) => {
      setProblem(messageOf(error));
      setEntry({ code: "" });
    });
  }

  return (
    <>
      <Arch>
        <h2>
          <label for="tv-code">TV code</label>
        </h2>
        <input
          id="tv-code"
          class={styles.code}
          inputMode="numeric"
          autocomplete="off"
          placeholder={"·".repeat(codeLength)}
          value={code}
          readOnly={checking}
          onInput={(event) => enter(event.currentTarget.value)}
        />
        <Keypad value={code} onChange={enter} />
      </Arch>
      <section class={styles.guide}>
        <Logo />
        <h1>Make this screen the TV</h1>
        <ol>
          <li>Open a game on the host’s computer.</li>
          <li>Find the six digits for the TV on its screen.</li>
          <li>Enter them here, with a remote or a keyboard.</li>
        </ol>
        <div role="alert">{problem && <p class={styles.problem}>{problem}</p>}</div>
      </section>
    </>
  );
}
