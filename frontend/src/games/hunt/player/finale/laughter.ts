import { useEffect } from "preact/hooks";
import { onGesture } from "../../../../sound/output";
import { laugh } from "../noises";

const breath = 0.7;

/** Has the villain laugh for as long as it is on: from a recording if there is one that plays, or else made up. */
export function useLaughter(on: boolean, recording?: string): void {
  useEffect(() => {
    if (!on) return;
    let timer = 0;
    const makeUp = () => {
      timer = window.setTimeout(makeUp, 1000 * (laugh() + breath));
    };
    const player = recording ? Object.assign(new Audio(recording), { loop: true }) : undefined;
    player?.addEventListener("error", makeUp);
    // A phone on which a teammate gave the password may need a tap first.
    const play = () => void player?.play().catch(() => undefined);
    const forget = onGesture(play);
    if (player) play();
    else makeUp();
    return () => {
      forget();
      clearTimeout(timer);
      player?.removeEventListener("error", makeUp);
      player?.pause();
    };
  }, [on, recording]);
}
