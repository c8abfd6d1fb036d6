import { Play, Trash2 } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import type { Entry } from "../../connection/protocol.gen";
import { games } from "../../games/games";
import { useModule } from "../../ui/lazy";
import { Button } from "../controls/Button";
import styles from "./BoardCard.module.css";

interface Props {
  entry: Entry;
  /** It has just been imported, so Enter should play it. */
  fresh: boolean;
  onPlay(): void;
  onDelete(): void;
}

export function BoardCard({ entry: { kind, name, outline }, fresh, onPlay, onDelete }: Props) {
  const game = useModule(games[kind]?.host);
  const card = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (fresh) card.current?.querySelector<HTMLElement>("[data-focus]")?.focus();
  }, [fresh]);

  return (
    <li ref={card} class={styles.card}>
      <div class={styles.cover}>{game && outline ? <game.Cover outline={outline} /> : null}</div>
      <h4 dir="auto" title={name}>
        {name}
      </h4>
      <p>{outline ? game?.describe(outline) : "This Parlor cannot read it"}</p>
      <div class={styles.actions}>
        <Button look="bare" aria-label={`Delete ${name}`} title="Delete" onClick={onDelete}>
          <Trash2 />
        </Button>
        <Button look="primary" data-focus aria-label={`Play ${name}`} disabled={!outline} onClick={onPlay}>
          <Play fill="currentColor" /> Play
        </Button>
      </div>
    </li>
  );
}
