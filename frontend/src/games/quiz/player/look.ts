import type { Guest } from "../../../connection/protocol.gen";
import { signed } from "../../../ui/words";
import { marginOf } from "../figures";
import type { PlayerView, Ruling } from "../quiz.gen";

export type BuzzerState =
  | "wait"
  | "open"
  | "pressed"
  | "early"
  | "offline"
  | "taken"
  | "beaten"
  | "right"
  | "wrong"
  | "out"
  | "timeUp"
  | "settled";

/** What the buzzer shows. */
export interface Look {
  state: BuzzerState;
  word: string;
  detail: string;
  /** Goes above the buzzer. */
  caption?: string;
  /** Whom the word is about. */
  guest?: Guest;
}

/** The phone's own answer to a press, ahead of the server's. */
export type Echo = "pressed" | "early";

/** What the phone knows that the view does not. */
export interface Moment {
  online: boolean;
  /** The time at which the buzzers open has come. */
  open: boolean;
  echo?: Echo;
}

const reading = "The host is reading. Eyes on the TV.";
const opened = "Buzzers are open!";

export function lookOf(view: PlayerView, { online, open, echo }: Moment): Look {
  if (!online) {
    return { state: "offline", word: "No signal", detail: "Trying again", caption: "Check that you are on the Wi-Fi." };
  }
  if (!view.buzzer) return outcomeOf(view);
  if (echo === "early") {
    const detail = `Locked out for ${view.buzzer.lockout / 1000} s`;
    return { state: "early", word: "Too early", detail, caption: "You rang before the buzzers opened." };
  }
  if (echo === "pressed") return { state: "pressed", word: "Buzzed", detail: "Were you first?", caption: opened };
  // In a test the buzzer stays lit for everyone who has not tried theirs.
  if (view.phase === "answering" && !view.clue?.test) return outcomeOf(view);
  const again = anotherGo(view);
  if (open || view.phase === "answering")
    return { state: "open", word: "Buzz!", detail: "Tap anywhere down here", caption: again ?? opened };
  return {
    state: "wait",
    word: "Wait for it",
    detail: "Buzzers are closed",
    caption: again ?? (view.clue?.test ? undefined : reading),
  };
}

/** Why the buzzer is live after a ruling: a Second Chance, or the other half of a two-part clue. */
function anotherGo({ ruling, winner, currency }: PlayerView): string | undefined {
  if (ruling?.right) return `Right! ${signed(ruling.amount, currency)}. Now the other part.`;
  if (ruling) return "Not quite. Take your Second Chance.";
  return winner && "One part is won. The other is open.";
}

/** How the clue stands for someone who is not racing for it. */
function outcomeOf(view: PlayerView): Look {
  const { phase, clue, drawer } = view;
  // Neither is the last word while a part, or a Second Chance, is left.
  const winner = phase === "settled" ? view.winner : undefined;
  const ruling = phase === "settled" || view.out ? view.ruling : undefined;
  const got = clue?.kind === "twoPart" ? "got a part" : "got it";
  const floor = phase === "answering" || phase === "wagering" ? clue?.floor : undefined;
  const caption = winner ? `${winner.name} ${got}.` : floor && `${floor.name} is ${phase}.`;

  if (ruling?.right) return { state: "right", word: "Right!", detail: stakeOf(ruling, view) ?? "Well played" };
  if (ruling) return { state: "wrong", word: "Not quite", detail: stakeOf(ruling, view) ?? "No points lost", caption };
  if (winner) return { state: "settled", word: winner.name, detail: `${got} right`, guest: winner };
  if (phase === "settled") return { state: "settled", word: "Nobody got it", detail: "The answer is on the TV" };
  if (phase === "timeUp") return { state: "timeUp", word: "Time’s up", detail: "Buzzers are closed" };
  if (drawer?.frozen) {
    return {
      state: "out",
      word: "Frozen",
      detail: "Until someone misses",
      caption: caption ?? "A rival played Freeze.",
    };
  }
  if (floor) return floorOf(view, floor);
  if (phase === "offering" && clue?.floor) {
    const guest = clue.floor;
    return {
      state: "taken",
      word: guest.name,
      detail: "has First Dibs",
      caption: "Stay ready, in case they pass.",
      guest,
    };
  }
  if (view.noPhones && !view.out) return { state: "out", word: "No buzzers", detail: "The host calls on you" };
  return { state: "out", word: "Sit back", detail: "You’re out of this one" };
}

function floorOf({ phase, clue, race, out }: PlayerView, guest: Guest): Look {
  const word = guest.name;
  if (clue?.wager) return { state: "taken", word, detail: `is ${phase}`, caption: "A wager clue, for one.", guest };
  const caption = clue?.test ? "Your buzzer works." : out ? undefined : "Stay ready, in case they miss.";
  // The host may have handed the answer to someone other than the winner of the race.
  if (race && race.place > 1 && race.rival?.seat === guest.seat) {
    return { state: "beaten", word, detail: `beat you by ${marginOf(race.margin)}`, caption, guest };
  }
  return { state: "taken", word, detail: "is answering", caption, guest };
}

function stakeOf({ amount }: Ruling, { currency, clue }: PlayerView): string | undefined {
  return amount === 0 ? undefined : `${signed(amount, currency)}${clue?.kind === "twoPart" ? " for that part" : ""}`;
}
