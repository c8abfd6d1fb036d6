import { Plus } from "lucide-preact";
import { useSendOnce } from "../../../connection/context";
import { Portrait } from "../../../ui/Portrait";
import type { Commands } from "../heist.gen";
import { strengths } from "../story";
import { Row } from "./Row";
import { Section } from "./Section";

/** Fills free chairs. */
export function Bots({ free, taken }: { free?: boolean; taken: string }) {
  const send = useSendOnce<Commands>();
  return (
    <Section title="Add a bot" aside={taken}>
      <ul>
        {strengths.map(({ strength, name, hint }) => (
          <Row
            key={strength}
            lead={<Portrait of={{ portrait: "robot" }} size={36} />}
            name={name}
            details={[hint]}
            aside={
              <button
                type="button"
                disabled={!free}
                aria-label={`Add a ${name}`}
                onClick={() => send("addBot", { strength })}
              >
                <Plus />
              </button>
            }
          />
        ))}
      </ul>
    </Section>
  );
}
