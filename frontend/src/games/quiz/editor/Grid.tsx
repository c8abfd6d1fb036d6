import { classes } from "../../../ui/classes";
import { Cell } from "./Cell";
import { useDragging } from "./dragging";
import { useEditing } from "./editing";
import styles from "./Grid.module.css";
import { onGridKey } from "./gridKeys";
import { finalRound, placeKey, placesOf, roundNames } from "./places";

export function Grid() {
  const editing = useEditing();
  const { board, cursor } = editing;
  const { drag, onPointerDown } = useDragging(editing);
  const role = (key: string) => (drag?.from === key ? "lifted" : drag?.to === key ? "target" : undefined);
  return (
    <section
      class={classes(styles.grid, cursor.round === finalRound && styles.final, drag && styles.dragging)}
      aria-label={roundNames[cursor.round - 1]}
      onKeyDown={(event) => onGridKey(editing, event)}
      onPointerDown={onPointerDown}
    >
      {placesOf(board, cursor.round).map((place) => (
        <Cell key={placeKey(place)} place={place} drag={role(placeKey(place))} />
      ))}
    </section>
  );
}
