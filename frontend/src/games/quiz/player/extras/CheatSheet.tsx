import { Eye } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { useSend } from "../../../../connection/context";
import type { Commands, Face, SheetClue } from "../../quiz.gen";
import styles from "./CheatSheet.module.css";
import { useLetter } from "./keys";

interface Props {
  sheet: SheetClue[];
  /** A cheat can be called out. */
  risky?: boolean;
  racing: boolean;
}

/** Past this many characters an answer is set smaller, since a thumb that holds cannot scroll. */
const long = 60;

const refuse = (event: Event) => event.preventDefault();

/** The clues whose answers this phone knows. The button works on any clue, so that holding it proves nothing. */
export function CheatSheet({ sheet, risky, racing }: Props) {
  const send = useSend<Commands>();
  const [held, setHeld] = useState(false);
  const up = sheet.find((clue) => clue.up);
  const release = () => setHeld(false);

  function hold() {
    setHeld(true);
    if (up) send("peek", { slot: up.slot });
  }

  useLetter("p", hold);
  useEffect(() => {
    const letGo = (event: Event) => {
      if (!(event instanceof KeyboardEvent) || event.key.toLowerCase() === "p") setHeld(false);
    };
    window.addEventListener("keyup", letGo);
    window.addEventListener("blur", letGo);
    return () => {
      window.removeEventListener("keyup", letGo);
      window.removeEventListener("blur", letGo);
    };
  }, []);

  const nothing = racing ? "This clue is not on your sheet." : "Peek while one of these clues is up.";
  return (
    <section class={styles.sheet} aria-label="Cheat sheet">
      {!racing && <h2>Cheat sheet</h2>}
      <div class={styles.window}>
        {held ? (
          <p dir="auto" data-long={(up?.answer?.text?.length ?? 0) > long}>
            {up ? (up.answer ? answerOf(up.answer) : "…") : nothing}
          </p>
        ) : racing ? (
          <p>{up ? `${up.name} is on your cheat sheet.` : nothing}</p>
        ) : (
          <ul>
            {sheet.map(({ slot, name, played, peeked }) => (
              <li key={`${slot.column} ${slot.row}`}>
                <bdi>{name}</bdi> {peeked ? "(peeked)" : played && "(played)"}
              </li>
            ))}
            {sheet.length === 0 && <li>No clues this round.</li>}
          </ul>
        )}
      </div>
      <button
        type="button"
        aria-keyshortcuts="P"
        onPointerDown={hold}
        onPointerUp={release}
        onPointerLeave={release}
        onPointerCancel={release}
        onBlur={release}
        // A screen reader or a switch cannot hold, so one click shows and the next hides.
        onClick={(event) => event.detail === 0 && (held ? release() : hold())}
        onTouchStart={refuse}
        onContextMenu={refuse}
      >
        <Eye /> Hold to peek <kbd>P</kbd>
        <small>{risky ? "If caught, your win turns into a miss" : "A cheat is named as the round ends"}</small>
      </button>
    </section>
  );
}

function answerOf({ text, topCaption, bottomCaption, medium, url }: Face) {
  const words = text || [topCaption, bottomCaption].filter(Boolean).join(" ");
  if (words) return words;
  return medium === "image" && url ? <img src={url} alt="The answer" /> : "This answer has no words to show.";
}
