import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { classes } from "../../../ui/classes";
import type { TVView } from "../quiz.gen";
import { Board, type Picking } from "./Board";
import { Clue } from "./Clue";
import { Plays } from "./extras/Plays";
import { openFromTile, slotKey } from "./opening";
import styles from "./Round.module.css";
import { WagerSplash } from "./WagerSplash";

/** The board, or the clue that was picked from it. The board stays behind for as long as the tile takes to open. */
export function Round({ view, cursor, onPick }: Picking & { view: TVView }) {
  const { phase, clue, currency, grid = [] } = view;
  const scene = useRef<HTMLDivElement>(null);
  const [boardUp, setBoardUp] = useState(!clue);
  const onClue = Boolean(clue);
  const picked = clue?.slot && slotKey(clue.slot);
  useLayoutEffect(() => {
    if (!onClue) setBoardUp(true);
    else if (picked && scene.current) openFromTile(scene.current, picked);
  }, [onClue, picked]);
  const plays = view.extras?.plays;
  const betweenClues = !clue || phase === "settled";
  return (
    <>
      {plays && <Plays of={plays} announced={betweenClues} />}
      <div ref={scene} class={classes(plays && (betweenClues ? styles.underNews : styles.underCards))}>
        {(!clue || boardUp) && (
          <Board
            grid={grid}
            currency={currency}
            cursor={cursor}
            onPick={onPick}
            leaving={onClue}
            onLeft={() => setBoardUp(false)}
          />
        )}
        {clue &&
          (phase === "wagering" ? <WagerSplash wagerer={clue.floor} /> : <Clue key={picked} view={view} clue={clue} />)}
      </div>
    </>
  );
}
