import { Scale } from "lucide-preact";
import { Button } from "../../../host/controls/Button";
import { Dialog } from "../../../host/controls/Dialog";
import { Row } from "../../../host/controls/Row";
import { Section } from "../../../host/controls/Section";
import type { Slot } from "../quiz.gen";
import type { Running } from "./running";
import { slotKey } from "./slots";

export function TiebreakDialog({ quiz: { view, send, open } }: { quiz: Running }) {
  const start = (slot?: Slot) => send("breakTie", { slot }).then(() => open());
  return (
    <Dialog
      title="Break the tie"
      subtitle="One more buzz, for the leaders only"
      icon={<Scale />}
      width={620}
      onClose={() => open()}
    >
      <Button big data-focus look="primary" onClick={() => start()}>
        I’ll read out a clue of my own
      </Button>
      {view.spare && (
        <Section title="Or use a clue that was not played">
          <Row>
            {view.spare.map(({ slot, name }) => (
              <Button key={slotKey(slot)} onClick={() => start(slot)}>
                {name}
              </Button>
            ))}
          </Row>
        </Section>
      )}
    </Dialog>
  );
}
