import { Check } from "lucide-preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { useConnection } from "../../../../connection/context";
import type { Guest } from "../../../../connection/protocol.gen";
import { Field } from "../../../../player/Field";
import { Portrait } from "../../../../ui/Portrait";
import type { Drawer } from "../../quiz.gen";
import { useSharing } from "../draft";
import styles from "./Rivals.module.css";

interface Props {
  prompt: string;
  drawer: Drawer;
  chosen?: Guest;
  onChoose(rival: Guest): void;
}

/** The others, to choose one from. In a crowd the server narrows the list by what is typed. */
export function Rivals({ prompt, drawer: { rivals = [], moreRivals = false }, chosen, onChoose }: Props) {
  const connection = useConnection();
  const [sought, setSought] = useState("");
  useSharing(sought, prompt, moreRivals);
  // Or the next list would still be narrowed.
  useLayoutEffect(
    () => (moreRivals ? () => connection.draft("", prompt) : undefined),
    [connection, prompt, moreRivals],
  );

  function choose(rival: Guest) {
    setSought("");
    onChoose(rival);
  }

  const listed = chosen && !rivals.some(({ seat }) => seat === chosen.seat) ? [chosen, ...rivals] : rivals;
  return (
    <>
      {moreRivals && <Field label="Find a rival by name" value={sought} maxLength={40} onText={setSought} />}
      <ul class={styles.rivals} aria-label="Rivals">
        {listed.map((rival) => (
          <li key={rival.seat}>
            <button type="button" aria-pressed={rival.seat === chosen?.seat} onClick={() => choose(rival)}>
              <Portrait of={rival} size={32} />
              <b dir="auto">{rival.name}</b>
              {rival.seat === chosen?.seat && <Check />}
            </button>
          </li>
        ))}
        {sought && rivals.length === 0 && <li>Nobody has that name.</li>}
      </ul>
    </>
  );
}
