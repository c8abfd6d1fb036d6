import { ArrowRight } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { useAttempt } from "./attempt";
import { Button } from "./Button";
import styles from "./CodeForm.module.css";
import { ContinueOffer } from "./ContinueOffer";
import { knock } from "./door";
import { Field } from "./Field";
import { browserSeat, type Seat } from "./seat";
import { Welcome } from "./Welcome";
import { standAt } from "./whereabouts";

const codeLength = 4;

/** Asks a guest who typed the address which room they are after. */
export function CodeForm({ problem: firstProblem }: { problem?: string }) {
  const [code, setCode] = useState("");
  const { busy, problem, attempt, clearProblem } = useAttempt(firstProblem);
  const seat = useStandingSeat();

  function submit(event: Event) {
    event.preventDefault();
    attempt(async () => standAt(await knock({ code })));
  }

  return (
    <Welcome line="Type the four letters on the TV.">
      <form class={styles.form} onSubmit={submit}>
        <Field
          label="Room code"
          class={styles.code}
          value={code}
          problem={problem}
          maxLength={codeLength}
          autocapitalize="characters"
          enterkeyhint="go"
          required
          onText={(text) => {
            setCode(text);
            clearProblem();
          }}
        />
        <Button type="submit" disabled={busy}>
          Find the room <ArrowRight />
        </Button>
        {seat && <ContinueOffer seat={seat} />}
      </form>
    </Welcome>
  );
}

/** The browser's last seat, once its room is known to be there still. */
function useStandingSeat(): Seat | undefined {
  const [standing, setStanding] = useState<Seat>();
  useEffect(() => {
    const seat = browserSeat();
    if (!seat) return;
    knock({ secret: seat.secret }).then(
      () => setStanding(seat),
      () => setStanding(undefined),
    );
  }, []);
  return standing;
}
