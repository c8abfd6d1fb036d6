import { Button } from "../../../../host/controls/Button";
import { Row } from "../../../../host/controls/Row";
import { Tip } from "../../../../host/controls/Tip";
import type { Running } from "../running";
import { unplaced } from "./lineup";
import { TeamSelect } from "./TeamSelect";

const mostShown = 3;

/** Latecomers who wait to be let onto a team. */
export function Requests({ quiz }: { quiz: Running }) {
  const { view, send } = quiz;
  return (
    <>
      {unplaced(view)
        .slice(0, mostShown)
        .map((member) => {
          const { seat, name, asks } = member;
          const team = view.contestants.find((contestant) => contestant.seat === asks);
          return (
            <Tip key={seat} tone="warn" title={team ? `Let ${name} join ${team.name}?` : `${name} needs a team`}>
              {team ? (
                <Row>
                  <Button onClick={() => send("joinTeam", { seat })}>No</Button>
                  <Button look="primary" onClick={() => send("joinTeam", { seat, team: asks })}>
                    Let {name} join
                  </Button>
                </Row>
              ) : (
                <TeamSelect quiz={quiz} member={member} />
              )}
            </Tip>
          );
        })}
    </>
  );
}
