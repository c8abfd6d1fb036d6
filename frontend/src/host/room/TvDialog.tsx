import { Tv } from "lucide-preact";
import { counted } from "../../ui/words";
import { Button } from "../controls/Button";
import { Dialog } from "../controls/Dialog";
import { Section } from "../controls/Section";
import { closeDialog } from "../dialogs";
import { useSession } from "../session";
import { useHosting } from "./hosting";
import { SoundControls } from "./SoundControls";
import { TvChoices } from "./TvChoices";

export function TvDialog() {
  const session = useSession();
  const { tvs } = useHosting().desk;

  async function disconnect() {
    if (session.desktop) await session.attempt("DELETE", "/api/desktop/tv");
    await session.attempt("DELETE", "/api/tvs");
  }

  return (
    <Dialog
      title="TV and sound"
      subtitle={tvs > 0 ? `${counted(tvs, "screen is", "screens are")} showing the game` : "None is showing the game"}
      icon={<Tv />}
      footer={session.owner && <Button onClick={disconnect}>Unpair every TV</Button>}
      onClose={closeDialog}
    >
      <SoundControls />
      <Section title="Add a screen">
        <TvChoices />
      </Section>
      {session.desktop && <p>If the TV window opens on the wrong monitor, drag it to the right one and press F.</p>}
    </Dialog>
  );
}
