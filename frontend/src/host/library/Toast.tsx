import { Undo2, X } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../controls/Button";
import styles from "./Toast.module.css";

export interface News {
  text: string;
  undo?(): unknown;
}

/** Says what has just been done. It stays until it is closed, so that nobody has to race for Undo. */
export function Toast({ news, onClose }: { news?: News; onClose(): void }) {
  const place = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // The focus has gone with the card that had it.
    if (news && document.activeElement === document.body) place.current?.querySelector("button")?.focus();
  }, [news]);

  return (
    <div ref={place} class={styles.place} role="status">
      {news && (
        <div class={styles.toast} data-theme="night">
          <span>{news.text}</span>
          {news.undo && (
            <Button look="primary" onClick={news.undo}>
              <Undo2 /> Undo
            </Button>
          )}
          <Button look="bare" aria-label="Dismiss" onClick={onClose}>
            <X />
          </Button>
        </div>
      )}
    </div>
  );
}
