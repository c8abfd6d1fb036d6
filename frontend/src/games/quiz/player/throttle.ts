/** Runs work at most once in a gap: at once after a quiet spell, and otherwise only the latest, as the gap ends. */
export function throttle(gap: number): (work: () => void) => void {
  let resting = false;
  let waiting: (() => void) | undefined;

  function runWaiting(): void {
    const work = waiting;
    waiting = undefined;
    resting = work !== undefined;
    if (!work) return;
    setTimeout(runWaiting, gap);
    work();
  }

  return (work) => {
    waiting = work;
    if (!resting) runWaiting();
  };
}
