import { ChevronLeft, ChevronRight } from "lucide-preact";
import { Button } from "../../../host/controls/Button";
import styles from "./Pager.module.css";

interface Props {
  noun: string;
  /** Counts from 0. */
  from: number;
  count: number;
  total: number;
  more: boolean;
  onTurn(by: number): void;
}

export function Pager({ noun, from, count, total, more, onTurn }: Props) {
  return (
    <span class={styles.pager}>
      <Button look="bare" aria-label={`Earlier ${noun}s`} disabled={from === 0} onClick={() => onTurn(-1)}>
        <ChevronLeft />
      </Button>
      {[from + 1, Math.min(from + count, total)].map((place) => place.toLocaleString("en-US")).join("–")}
      <Button look="bare" aria-label={`Later ${noun}s`} disabled={!more} onClick={() => onTurn(1)}>
        <ChevronRight />
      </Button>
    </span>
  );
}
