import type { Character, Move } from "../../../../host/rehearsal/acting";
import type { Card, ClueHeading, Commands, PickColumn, PlayerView, Slot, WagerRange } from "../../quiz.gen";

/** An answer from earlier in the game. */
export interface Seen {
  category: string;
  text: string;
}

/** What a simulated player can crib from the host. */
export interface Crib {
  card?: Card;
  seen: Seen[];
}

/** How often someone buzzes without knowing. */
const bluffs = 0.25;
const playsACard = 0.4;
const harderEachRow = 0.06;
const shrugs = ["I don’t know", "It’s on the tip of my tongue", "No, it’s gone"];

/** What a simulated player does next, if anything. */
export function decide(view: PlayerView, who: Character, crib: Crib): Move | undefined {
  const { prompt, clue, final, grid, wager, writing, extras, drawer } = view;
  const between = (least: number, most: number) => least + who.luck(`delay ${prompt}`) * (most - least);
  const send = <Name extends keyof Commands>(name: Name, args: Commands[Name], after: number): Move => ({
    prompt,
    after,
    action: { name, args },
  });

  if (clue && view.buzzer && wouldBuzz(who, clue)) {
    if (view.phase === "racing") {
      return { prompt, from: clue.opens, after: between(250, 1800 - 800 * who.skill), action: "press" };
    }
    // Whoever was beaten had their thumb on its way down.
    if (view.phase === "answering") return { prompt, after: between(50, 500), action: "press" };
  }
  if (clue && view.phase === "offering" && clue.floor?.seat === view.me.seat) {
    return send("takeDibs", { take: wouldBuzz(who, clue) }, between(1200, 2500));
  }
  if (clue && writing?.open) {
    const text = clue.kind === "ballpark" ? guess(who, clue, crib) : spoken(who, clue, crib);
    return send("answer", { text: [...text].slice(0, writing.maxLength).join("") }, between(2000, 4500));
  }
  const rival = choose(who, `rival ${prompt}`, drawer?.rivals ?? []);
  if (drawer?.betting && rival && !drawer.bet && !extras?.briefing) {
    const [amount = 0] = stake(who, prompt, { low: 0, high: drawer.betting.high }, 1);
    return send("back", { seat: rival.seat, amount }, between(500, 2000));
  }
  // They have one move a prompt, so a card is played before the board is back, when they may have to pick.
  const card = view.phase === "settled" && drawer?.mayPlay && choose(who, `card ${prompt}`, drawer.hand ?? []);
  if (card && who.luck(`plays ${prompt}`) < playsACard) {
    return send("playCard", { card, target: card === "freeze" ? rival?.seat : undefined }, between(400, 1200));
  }
  // A pick would be refused now, and a move is not made twice.
  if (extras?.hold || extras?.callout) return undefined;
  const slot = grid && choose(who, prompt, openSlots(grid));
  if (slot) return send("pick", { slot }, between(1500, 3000));
  if (wager && !view.wagered?.length) {
    return send("wager", { amounts: stake(who, prompt, wager, final?.topics.length ?? 1) }, between(1500, 3500));
  }
  if (final && writing?.open) {
    const topic = `final ${final.part}`;
    const right = who.luck(topic) < who.skill;
    const text = right ? answerOf(crib.card) : wrongAnswer(who, topic, "", crib);
    return send(
      "answer",
      { text: [...(text ?? "The right answer")].slice(0, writing.maxLength).join("") },
      between(2000, 4500),
    );
  }
  return undefined;
}

/** Everyone tries a buzzer test, and a tiebreak of the host's own, which would otherwise never end. */
export function wouldBuzz(who: Character, clue: ClueHeading): boolean {
  return !clue.slot || knows(who, clue) || who.luck(`bluff ${nameOf(clue)}`) < bluffs;
}

/** What they say when they have the floor. */
export function spoken(who: Character, clue: ClueHeading, crib: Crib): string {
  if (!knows(who, clue)) return wrongAnswer(who, nameOf(clue), clue.category, crib);
  const part = crib.card?.parts?.find(({ winner }) => !winner);
  return part?.text ?? answerOf(crib.card) ?? "(the right answer)";
}

/** A round number near the target, and nearer with skill. A year is missed by decades, not by centuries. */
function guess(who: Character, clue: ClueHeading, { card }: Crib): string {
  const target = card?.target?.value ?? 100;
  const off = (2 * who.luck(`guess ${nameOf(clue)}`) - 1) * (1 - who.skill);
  if (Number.isInteger(target) && target > 1000 && target < 2100) return `${Math.round(target + 60 * off)}`;
  const near = Number((target + off * (target || 10)).toPrecision(2));
  return near.toLocaleString("en-US", { useGrouping: false, maximumFractionDigits: Number.isInteger(target) ? 0 : 20 });
}

/** A card's answer in words, if it has any. */
export function answerOf(card: Card | undefined): string | undefined {
  const { medium, text, topCaption, bottomCaption } = card?.answer ?? {};
  return (medium ? topCaption || bottomCaption : text) || undefined;
}

function knows(who: Character, clue: ClueHeading): boolean {
  return who.luck(`knows ${nameOf(clue)}`) < who.skill - harderEachRow * (clue.slot?.row ?? 0);
}

function nameOf({ slot }: ClueHeading): string {
  return slot ? `${slot.round} ${slot.column} ${slot.row}` : "unlisted";
}

/** Another answer of the same category is the most plausible. */
function wrongAnswer(who: Character, clue: string, category: string, { card, seen }: Crib): string {
  const others = seen.filter(({ text }) => text.toLowerCase() !== answerOf(card)?.toLowerCase());
  const alike = others.filter((other) => other.category === category);
  const guesses = (alike.length > 0 ? alike : others).map(({ text }) => text);
  const shrug = choose(who, `shrug ${clue}`, shrugs) ?? "";
  return choose(who, `guess ${clue}`, [...guesses, shrug]) ?? shrug;
}

/** The top clue that is left in each category, as most people play. */
function openSlots(grid: PickColumn[]): Slot[] {
  return grid.flatMap(({ round, column, values, played }) => {
    const row = values.findIndex((value, at) => value !== 0 && !played?.includes(at));
    return row < 0 ? [] : [{ round, column, row }];
  });
}

/** A round sum, shared evenly between the parts. */
function stake(who: Character, prompt: string, { low, high }: WagerRange, parts: number): number[] {
  const wanted = Math.round((high * (0.2 + 0.8 * who.luck(`stake ${prompt}`))) / 100) * 100;
  const total = Math.min(high, Math.max(low, wanted));
  return Array.from({ length: parts }, (_, part) => Math.floor((total + part) / parts));
}

function choose<T>(who: Character, purpose: string, choices: T[]): T | undefined {
  return choices[Math.floor(who.luck(purpose) * choices.length)];
}
