import type { Act, Move } from "../../../host/rehearsal/acting";
import type { PlayerView } from "../blanks.gen";

/** Long enough for the host to read what is on the TV. */
const reading = 3000;

/** A simulated player has no sense of humour, and plays by luck. */
export const act: Act = (own, _host, { luck }) => {
  const { prompt, can, hand, tv, own: mine } = own.game as PlayerView;
  const oneOf = <T>(choices: T[]) => choices[Math.floor(luck(`choice ${prompt}`) * choices.length)];
  const move = (name: string, args: object = {}): Move => ({
    prompt,
    after: reading * (1 + luck(`delay ${prompt}`)),
    action: { name, args },
  });
  const entries = [...(tv.entries ?? []).keys()];

  if (can.choose) return move("choose", { question: oneOf([0, 1]) });
  if (can.submit) {
    const plays = hand.slice(0, tv.question?.takes).map(({ card }) => ({ card, text: "whatever you like" }));
    return move("submit", { plays });
  }
  if (can.reveal) return move("reveal");
  if (can.pick) return move("pick", { entry: oneOf(entries) });
  if (can.vote) return move("vote", { entry: oneOf(entries.filter((entry) => entry !== mine)) });
  return can.next ? move("next") : undefined;
};
