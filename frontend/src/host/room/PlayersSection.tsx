import type { ComponentChildren } from "preact";
import { Button } from "../controls/Button";
import { Section } from "../controls/Section";
import { openDialog } from "../dialogs";
import { useHosting } from "./hosting";
import styles from "./PlayerList.module.css";

/** A game's list of players, with who else may join at its foot. */
export function PlayersSection({ aside, children }: { aside: ComponentChildren; children: ComponentChildren }) {
  const { room, desk } = useHosting();
  return (
    <Section title="Players" aside={aside} class={styles.players}>
      {children}
      <Button look="link" onClick={openDialog("door")}>
        Who can join: {room.locked ? "nobody" : desk.approve ? "those you let in" : "anyone with the code"}
      </Button>
    </Section>
  );
}
