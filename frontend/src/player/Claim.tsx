import { Hand, X } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { messageOf, Refusal } from "../connection/api";
import type { Doorway } from "../connection/protocol.gen";
import { Button } from "./Button";
import styles from "./Claim.module.css";
import { claim } from "./door";
import { Placard } from "./Placard";
import { sitDown } from "./whereabouts";

const askEvery = 1000;

/** Waits for the host to give a player their seat back, on a browser that has forgotten it. */
export function Claim({ door, name, onBack }: { door: Doorway; name: string; onBack(): void }) {
  const [number, setNumber] = useState("…");
  const [problem, setProblem] = useState<string>();
  useEffect(() => {
    let waiting = true;
    async function ask() {
      if (!waiting) return;
      try {
        const answer = await claim(door, name);
        if (typeof answer !== "string") return sitDown(answer);
        setNumber(answer);
      } catch (error) {
        if (!(error instanceof Refusal && error.code === "offline")) return setProblem(messageOf(error));
      }
      setTimeout(ask, askEvery);
    }
    void ask();
    return () => {
      waiting = false;
    };
  }, [door, name]);

  const line = "Tell the host your number, and you get your seat back, score and all.";
  return (
    <main class={styles.claim}>
      <Placard icon={problem ? X : Hand} title={problem ? "Not this time" : `Number ${number}`} line={problem ?? line}>
        <Button quiet onClick={onBack}>
          Use another name
        </Button>
      </Placard>
    </main>
  );
}
