import { useState } from "preact/hooks";
import { messageOf } from "../connection/api";

/** Runs a form's request, one at a time, and holds its refusal until the guest changes something. */
export function useAttempt(firstProblem?: string) {
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState(firstProblem);
  async function attempt(work: () => Promise<void>): Promise<void> {
    if (busy) return;
    setBusy(true);
    setProblem(undefined);
    try {
      await work();
    } catch (error) {
      setProblem(messageOf(error));
    }
    setBusy(false);
  }
  return { busy, problem, attempt, clearProblem: () => setProblem(undefined) };
}
