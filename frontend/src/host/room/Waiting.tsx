import type { Desk } from "../../connection/protocol.gen";
import { Portrait } from "../../ui/Portrait";
import { Button } from "../controls/Button";
import { Row } from "../controls/Row";
import { Section } from "../controls/Section";
import { useHosting } from "./hosting";
import styles from "./Waiting.module.css";

const mostShown = 4;

/** How many wait for the host's yes. */
export function countWaiting({ seats, claims = [] }: Desk): number {
  return seats.filter((seat) => seat.waiting).length + claims.length;
}

/** Newcomers who wait for the host's yes. */
export function Waiting() {
  const { desk, send } = useHosting();
  const waiting = desk.seats.filter((seat) => seat.waiting);
  const seats = waiting.map(({ seat }) => seat);
  if (waiting.length === 0) return null;
  return (
    <Section title="At the door" aside={`${waiting.length} waiting`} class={styles.waiting}>
      <ul>
        {waiting.slice(0, mostShown).map(({ seat, name, portrait }) => (
          <li key={seat}>
            <Portrait of={{ portrait }} size={28} />
            <b dir="auto">{name}</b>
            <Button aria-label={`Turn ${name} away`} onClick={() => send("room.remove", { seats: [seat] })}>
              No
            </Button>
            <Button look="primary" aria-label={`Let ${name} in`} onClick={() => send("room.admit", { seats: [seat] })}>
              Let in
            </Button>
          </li>
        ))}
      </ul>
      {waiting.length > 1 && (
        <Row even>
          <Button onClick={() => send("room.remove", { seats })}>Turn all away</Button>
          <Button onClick={() => send("room.admit", { seats })}>Let all in</Button>
        </Row>
      )}
    </Section>
  );
}
