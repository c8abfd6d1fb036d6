import { Play, Trash2, Upload } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import type { Entry, Ref } from "../../connection/protocol.gen";
import { games } from "../../games/games";
import { useModule } from "../../ui/lazy";
import { Button } from "../controls/Button";
import styles from "./BoardCard.module.css";

interface Props {
  entry: Entry;
  /** The last import. If that was this board, Enter should play it. */
  imported?: Ref;
  onPlay(): void;
  onExport(): void;
  onDelete(): void;
}

export function BoardCard({ entry: { id, kind, name, outline }, imported, onPlay, onExport, onDelete }: Props) {
  const game = useModule(games[kind]?.host);
  const card = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (imported?.id === id) card.current?.querySelector<HTMLElement>("[data-focus]")?.focus();
  }, [imported, id]);

  return (
    <li ref={card} class={styles.card}>
      <div class={styles.cover}>{game && outline ? <game.Cover outline={outline} /> : null}</div>
      <h4 dir="auto" title={name}>
        {name}
      </h4>
      <p>{outline ? game?.describe(outline) : "This Parlor cannot read it"}</p>
      <div class={styles.actions}>
        <Button look="bare" aria-label={`Export ${name}`} title="Export" disabled={!outline} onClick={onExport}>
          <Upload />
        </Button>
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
