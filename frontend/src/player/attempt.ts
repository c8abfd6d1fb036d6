import { useState } from "preact/hooks";
import { messageOf, Refusal } from "../connection/api";

/** Runs a form's request, one at a time, and holds its refusal until the guest changes something. */
export function useAttempt(firstProblem?: string) {
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState(firstProblem);
  const [code, setCode] = useState<Refusal["code"]>();
  async function attempt(work: () => Promise<void>): Promise<void> {
    if (busy) return;
    setBusy(true);
    setProblem(undefined);
    try {
      await work();
    } catch (error) {
      setProblem(messageOf(error));
      setCode(error instanceof Refusal ? error.code : undefined);
    }
    setBusy(false);
  }
  return { busy, problem, code: problem && code, attempt, clearProblem: () => setProblem(undefined) };
}
