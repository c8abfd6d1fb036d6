import { useState } from "preact/hooks";
import { Button } from "../controls/Button";
import { Row } from "../controls/Row";
import { Segments } from "../controls/Segments";
import { useFetched } from "../fetched";
import type { Call } from "./assistants.gen";
import styles from "./CallLog.module.css";
import { Card } from "./Card";

const pageSize = 100;
const channels = [
  ["", "All"],
  ["ai", "Assistants"],
  ["api", "Scripts"],
] as const;
const when = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "medium" });

export function CallLog() {
  const [asked, setAsked] = useState({ channel: "", before: "" });
  const [calls] = useFetched<Call[]>(`/api/assistants/calls?${new URLSearchParams(asked)}`, 3000);
  const { channel, before } = asked;
  const oldest = calls?.[pageSize - 1];
  const filter = (
    <Segments
      small
      label="Whose calls"
      options={channels}
      value={channel}
      onValue={(channel) => setAsked({ channel, before: "" })}
    />
  );
  return (
    <Card title="Calls" aside={filter}>
      {calls?.length === 0 && <p>None yet.</p>}
      <ol class={styles.calls}>
        {calls?.map(({ id, at, caller, address, what, name, refusal }) => (
          <li key={id}>
            <small>{when.format(at)}</small>
            <span>
              <bdi>{caller}</bdi> <small>{address}</small>
            </span>
            <span>
              <code>{what}</code> <bdi>{name}</bdi>
              {refusal && <em>Refused: {refusal}</em>}
            </span>
          </li>
        ))}
      </ol>
      <Row>
        {before && <Button onClick={() => setAsked({ channel, before: "" })}>Newest</Button>}
        {oldest && <Button onClick={() => setAsked({ channel, before: `${oldest.id}` })}>Older</Button>}
      </Row>
    </Card>
  );
}
