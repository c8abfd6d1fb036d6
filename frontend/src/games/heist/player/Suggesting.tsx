import { useSend } from "../../../connection/context";
import { Action } from "../../../player/scene/Action";
import type { Commands, PlayerView } from "../heist.gen";
import { rowOf } from "./evidence";
import { Picker } from "./Picker";

export function Suggesting({ view, onBack }: { view: PlayerView; onBack(): void }) {
  const send = useSend<Commands>(view.prompt);
  return (
    <Picker
      view={view}
      purpose="Suggest"
      line="The first who holds one of the three shows you."
      given={{ room: rowOf(view, view.seat)?.room }}
      onBack={onBack}
      onward={(theory) => (
        <Action disabled={!theory} onAct={async () => theory && send("suggest", theory)}>
          Ask the table
        </Action>
      )}
    />
  );
}
