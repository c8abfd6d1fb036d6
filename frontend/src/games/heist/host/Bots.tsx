import { Bot } from "lucide-preact";
import { Button } from "../../../host/controls/Button";
import { Section } from "../../../host/controls/Section";
import { Item } from "../../../host/settings/Item";
import { strengths } from "../story";
import type { Running } from "./running";

/** Fills free chairs. */
export function Bots({ game: { view, send } }: { game: Running }) {
  const free = view.setup?.addBot;
  return (
    <Section title="Bots" aside={free ? "They see only what a player sees" : "The table is full"}>
      <ul>
        {strengths.map(({ strength, name, hint }) => (
          <Item key={strength} icon={<Bot />} title={name} detail={hint}>
            <Button aria-label={`Add a ${name}`} disabled={!free} onClick={() => send("addBot", { strength })}>
              Add
            </Button>
          </Item>
        ))}
      </ul>
    </Section>
  );
}
