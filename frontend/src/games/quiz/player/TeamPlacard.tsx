import { Hourglass, Users } from "lucide-preact";
import { useSend } from "../../../connection/context";
import { Button } from "../../../player/Button";
import { Placard } from "../../../player/Placard";
import { listed } from "../../../ui/words";
import type { Commands, TeamPlace } from "../quiz.gen";
import { Slip } from "./Slip";
import { TeamChoice } from "./TeamChoice";

/** A player's team before the game, or the way onto one. */
export function TeamPlacard({ place: { own, asked, mayChoose, choices = [] } }: { place: TeamPlace }) {
  const send = useSend<Commands>();
  const leave = mayChoose && (
    <Button quiet onClick={() => send("joinTeam", {})}>
      Choose another team
    </Button>
  );
  if (own) {
    return (
      <Placard guest={own} title={own.name} line="That’s your team. Any of you can buzz, and you share a score.">
        <Slip entries={[{ label: "On the team", text: listed(own.members ?? [], own.count) }]} />
        {leave}
      </Placard>
    );
  }
  if (asked) {
    return (
      <Placard icon={Hourglass} title="Nearly in" line={`The host will let you join ${asked.name} shortly.`}>
        {leave}
      </Placard>
    );
  }
  if (mayChoose) return <TeamChoice teams={choices} />;
  return <Placard icon={Users} title="You’re in" line="The host will put you on a team." />;
}
