import { Users } from "lucide-preact";
import { Button } from "../../../../host/controls/Button";
import { Dialog } from "../../../../host/controls/Dialog";
import { Option } from "../../../../host/controls/Option";
import { Section } from "../../../../host/controls/Section";
import type { Running } from "../running";
import { inTeams } from "./lineup";
import { NameEntry } from "./NameEntry";
import { TeamMaker } from "./TeamMaker";

const ways = [
  ["", "Everyone for themselves", undefined],
  ["chosen", "Teams that players choose", "They start and join them on their phones."],
  ["dealt", "Teams that I deal", "Shuffled into even teams. You can move anyone."],
  ["tables", "One phone for each table", "Each table joins once, under its team’s name."],
] as const;

/** Who plays with whom, and whether they need phones. Each change holds at once. */
export function LineupDialog({ quiz }: { quiz: Running }) {
  const { view, send, open } = quiz;
  const { settings, tv } = view;
  const { teams = "", size } = tv.lineup ?? {};
  const footer = (
    <Button big look="primary" onClick={() => open()}>
      Done
    </Button>
  );
  return (
    <Dialog title="Teams and phones" icon={<Users />} width={560} footer={footer} onClose={() => open()}>
      {tv.phase === "lobby" && (
        <Section title="Who plays together">
          {ways.map(([way, label, hint]) => (
            <Option
              key={way}
              group="teams"
              label={label}
              hint={hint}
              checked={teams === way}
              onChange={() => send("setLineup", { teams: way, size })}
            />
          ))}
        </Section>
      )}
      {inTeams(tv) && <TeamMaker quiz={quiz} />}
      <Option
        label="Play without phones"
        hint="No buzzers: people call out or write on paper, and you award the points."
        checked={settings.noPhones ?? false}
        onChange={(noPhones) => send("configure", { settings: { ...settings, noPhones } })}
      />
      {settings.noPhones && !inTeams(tv) && <NameEntry quiz={quiz} />}
    </Dialog>
  );
}
