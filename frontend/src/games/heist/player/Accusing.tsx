import { Gavel } from "lucide-preact";
import { useState } from "preact/hooks";
import { useSend } from "../../../connection/context";
import { Button } from "../../../player/Button";
import { Confirmation } from "../../../player/scene/Confirmation";
import { isolated } from "../../../ui/words";
import { kinds, nameOf } from "../cards";
import type { Commands, PlayerView, Theory } from "../heist.gen";
import { standingOf } from "./marks";
import { Picker } from "./Picker";
import { Spotlight } from "./Spotlight";
import { Trio } from "./Trio";

function warning(view: PlayerView, charge: Theory): string | undefined {
  for (const card of kinds.map((kind) => charge[kind])) {
    const [standing, name] = [standingOf(view, card), isolated(nameOf(view.tv.cards, card))];
    if (standing === "held") return `Careful: ${name} is in your own hand.`;
    if (standing === "cleared") return `Careful: your notepad has ruled out ${name}.`;
  }
  return undefined;
}

export function Accusing({ view, onBack }: { view: PlayerView; onBack(): void }) {
  const send = useSend<Commands>(view.prompt);
  const [charge, setCharge] = useState<Theory>();
  if (charge) {
    return (
      <Confirmation
        icon={Gavel}
        title="Are you sure?"
        line="If all three are right, you win. If any is wrong, you are out of the game."
        no="Not yet"
        yes="Yes, accuse"
        onNo={onBack}
        onYes={() => send("accuse", charge)}
      >
        <Spotlight caption={warning(view, charge)}>
          <Trio tv={view.tv} theory={charge} />
        </Spotlight>
      </Confirmation>
    );
  }
  return (
    <Picker
      view={view}
      purpose="Accuse"
      line="Name all three hidden cards. You get one try."
      onBack={onBack}
      onward={(theory) => (
        <Button disabled={!theory} onClick={() => setCharge(theory)}>
          Accuse…
        </Button>
      )}
    />
  );
}
