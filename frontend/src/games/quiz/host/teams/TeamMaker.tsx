import { Shuffle } from "lucide-preact";
import { useState } from "preact/hooks";
import { Button } from "../../../../host/controls/Button";
import { Field } from "../../../../host/controls/Field";
import { Row } from "../../../../host/controls/Row";
import { onEnter } from "../../../../host/keys";
import { listed } from "../../../../ui/words";
import type { Running } from "../running";
import { NameEntry } from "./NameEntry";

const digitsOf = (typed: string) => typed.replace(/\D/g, "").slice(0, 3);

/** The size of the teams, the deal, and teams by name. */
export function TeamMaker({ quiz }: { quiz: Running }) {
  const { view, send } = quiz;
  const { lineup, phase, teams = [] } = view.tv;
  const [size, setSize] = useState(`${lineup?.size ?? ""}`);
  const [count, setCount] = useState(`${Math.max(2, teams.length)}`);
  const deal = () => send("dealTeams", { count: Number(count) });

  function limit(typed: string) {
    setSize(digitsOf(typed));
    void send("setLineup", { ...lineup, size: Number(digitsOf(typed)) });
  }

  return (
    <>
      <Row even>
        <Field label="Most on a team" inputMode="numeric" placeholder="No limit" value={size} onValue={limit} />
        {phase === "lobby" && lineup?.teams === "dealt" && (
          <Field
            label="Number of teams"
            inputMode="numeric"
            value={count}
            onValue={(typed) => setCount(digitsOf(typed))}
            onKeyDown={onEnter(deal)}
          >
            <Button look="primary" onClick={deal}>
              <Shuffle /> Deal
            </Button>
          </Field>
        )}
      </Row>
      <NameEntry quiz={quiz} />
      {teams.length > 0 && (
        <ul aria-label="Teams">
          {teams.map(({ seat, name, members = [], count: all }) => (
            <li key={seat}>
              <b>
                <bdi>{name}</bdi>:
              </b>{" "}
              {listed(members, all) || "nobody yet"}
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
