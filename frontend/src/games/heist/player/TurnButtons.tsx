import { useSend } from "../../../connection/context";
import { Button } from "../../../player/Button";
import { Action } from "../../../player/scene/Action";
import type { Commands, PlayerView } from "../heist.gen";
import styles from "./TurnButtons.module.css";

/** The moves for which cards have to be picked first. */
export type Intent = "suggest" | "accuse";

interface Props {
  view: PlayerView;
  /** The room that is picked on the map. */
  goal?: number;
  onStay(): void;
  onIntent(intent: Intent): void;
}

/** The moves of a turn. The usual next one is in brass. */
export function TurnButtons({ view: { can, prompt }, goal, onStay, onIntent }: Props) {
  const send = useSend<Commands>(prompt);
  if (goal !== undefined) {
    return (
      <div key="moving" class={styles.buttons}>
        <Button quiet onClick={onStay}>
          Stay
        </Button>
        <Action onAct={() => send("move", { room: goal })}>Go there</Action>
      </div>
    );
  }
  return (
    <div key="acting" class={styles.buttons}>
      {can.accuse && (
        <Button quiet onClick={() => onIntent("accuse")}>
          Accuse
        </Button>
      )}
      <Action quiet={can.suggest} onAct={() => send("endTurn", {})}>
        End turn
      </Action>
      {can.suggest && <Button onClick={() => onIntent("suggest")}>Suggest</Button>}
    </div>
  );
}
