import { ArrowRight } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Doorway } from "../connection/protocol.gen";
import { Portrait } from "../ui/Portrait";
import { listed } from "../ui/words";
import { useAttempt } from "./attempt";
import { Button } from "./Button";
import { Claim } from "./Claim";
import { ContinueOffer } from "./ContinueOffer";
import { join } from "./door";
import { Field } from "./Field";
import styles from "./JoinForm.module.css";
import { PortraitPicker } from "./PortraitPicker";
import { browserSeat } from "./seat";
import { Welcome } from "./Welcome";
import { goOutside, sitDown } from "./whereabouts";

export function JoinForm({ door }: { door: Doorway }) {
  const [name, setName] = useState("");
  // Unless one is picked the server chooses, or all who scanned at the same moment would look alike.
  const [portrait, setPortrait] = useState("");
  const [seat] = useState(browserSeat);
  const [claiming, setClaiming] = useState(false);
  const { busy, problem, code, attempt, clearProblem } = useAttempt();
  if (claiming) return <Claim door={door} name={name} onBack={() => setClaiming(false)} />;

  function submit(event: Event) {
    event.preventDefault();
    attempt(async () => sitDown(await join(door, name, portrait)));
  }

  const line = (
    <>
      {door.title} ·{" "}
      <button type="button" class={styles.room} title="Go to another room" onClick={() => goOutside()}>
        Room <b>{door.code}</b>
      </button>
    </>
  );
  return (
    <Welcome line={line}>
      <form class={styles.form} onSubmit={submit}>
        {seat?.room === door.room && <ContinueOffer seat={seat} />}
        <Field
          label={door.tables ? "Your table’s team name" : "Your name"}
          value={name}
          problem={problem}
          autocapitalize="words"
          enterkeyhint="go"
          onText={(text) => {
            setName(text);
            clearProblem();
          }}
        />
        {code === "taken" && (
          <Button quiet onClick={() => setClaiming(true)}>
            That’s me: get my seat back
          </Button>
        )}
        <PortraitPicker portraits={door.portraits} chosen={portrait || door.portraits[0]} onChoose={setPortrait} />
        <p class={styles.company}>
          {door.guests.map((guest) => (
            <Portrait key={guest.seat} of={guest} size={28} />
          ))}
          <span>{whoIsIn(door)}</span>
        </p>
        <div class={styles.foot}>
          <Button type="submit" disabled={busy}>
            Join the game <ArrowRight />
          </Button>
        </div>
      </form>
    </Welcome>
  );
}

function whoIsIn({ guests, count }: Doorway): string {
  if (count === 0) return "You’re the first one here";
  const names = guests.map((guest) => guest.name);
  return `${listed(names, count)} ${count === 1 ? "is" : "are"} in`;
}
