import { Button } from "../controls/Button";
import { Row } from "../controls/Row";
import { Tip } from "../controls/Tip";
import { useHosting } from "./hosting";

const mostShown = 2;

/** Phones that say they belong to someone who is already seated. */
export function Claims() {
  const { desk, send } = useHosting();
  return (
    <>
      {desk.claims?.slice(0, mostShown).map(({ seat, name, number, inUse }) => (
        <Tip key={number} tone={inUse ? "bad" : "warn"} title={`Is this ${name}?`}>
          <p>
            A phone showing <b>number {number}</b> wants {name}’s seat.{" "}
            {inUse && `${name}’s own phone is still connected, and would lose it.`}
          </p>
          <Row>
            <Button onClick={() => send("room.claim", { seat, number, grant: false })}>No</Button>
            <Button look="primary" onClick={() => send("room.claim", { seat, number, grant: true })}>
              Yes, it’s {name}
            </Button>
          </Row>
        </Tip>
      ))}
    </>
  );
}
