import { Eye, Gamepad2, UserX } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Guest } from "../../connection/protocol.gen";
import { Button } from "../controls/Button";
import { Field } from "../controls/Field";
import { ask } from "../controls/Question";
import { Row } from "../controls/Row";
import { onEnter } from "../keys";
import { useSession } from "../session";
import { keyName } from "./buzzers";
import { useHosting } from "./hosting";
import { KeyPicker } from "./KeyPicker";

interface Props {
  guest: Guest;
  /** For a player whose score is their team's. */
  scoreless?: boolean;
  /** For a game without a buzzer. */
  keyless?: boolean;
  onDone(): void;
}

/** What a host can do with a seat in any game: rename it, give it a key to buzz with, or show its player out. */
export function SeatControls({ guest, scoreless, keyless, onDone }: Props) {
  const { desk, send } = useHosting();
  const { owner } = useSession();
  const [learning, setLearning] = useState(false);
  const { key, watching = false } = desk.seats.find(({ seat }) => seat === guest.seat) ?? {};
  const giveKey = (chosen: string) =>
    send("room.key", { seat: guest.seat, key: chosen }).then(() => setLearning(false));
  const [name, setName] = useState(guest.name);

  async function rename() {
    if (await send("room.rename", { seat: guest.seat, name })) onDone();
  }

  async function remove() {
    const loss = scoreless ? "This cannot be undone." : "Their score goes with them, and this cannot be undone.";
    const text = `${loss} They need your approval to join again.`;
    if (await ask({ title: `Remove ${guest.name}?`, text, yes: "Remove", danger: true })) {
      await send("room.remove", { seats: [guest.seat] });
    }
  }

  return (
    <>
      <Field label="Name" value={name} onValue={setName} onKeyDown={onEnter(rename)}>
        <Button disabled={name === guest.name} onClick={rename}>
          Rename
        </Button>
      </Field>
      {learning ? (
        <KeyPicker name={guest.name} onKey={giveKey} />
      ) : (
        owner &&
        !keyless && (
          <Row even>
            <Button onClick={() => setLearning(true)}>
              <Gamepad2 /> {key ? `${keyName(key)}: choose another` : "Give them a key to buzz with"}
            </Button>
            {key && <Button onClick={() => giveKey("")}>Take the key back</Button>}
          </Row>
        )
      )}
      {desk.places && (
        <Button onClick={() => send("room.watch", { seat: guest.seat, watching: !watching }).then(onDone)}>
          <Eye /> {watching ? "Let them play" : "Have them watch"}
        </Button>
      )}
      <Button onClick={remove}>
        <UserX /> Remove from the game
      </Button>
    </>
  );
}
