import type { Change, Draft } from "../../../host/editor/draft";
import { notify } from "../../../ui/notices";
import { counted } from "../../../ui/words";
import type { Deck, Review } from "../deck.gen";
import { type Pile, reworded, spliced, taking, textOf } from "./cards";

/** What can be done to the cards of one pile. The index after its last card stands for the next one. */
export class Pen {
  constructor(
    private readonly draft: Draft<Deck>,
    readonly pile: Pile,
    /** Sends the keyboard to a card: to its end, unless a caret is given. */
    readonly go: (index: number, caret?: number) => void,
  ) {}

  private get cards() {
    return this.draft.body.peek()[this.pile];
  }

  /** Reports whether the deck had room. */
  write(index: number, text: string): boolean {
    return this.change(index, (deck) => reworded(deck, this.pile, index, text), { field: `${this.pile} ${index}` });
  }

  take(index: number, cards: number): void {
    this.change(index, (deck) => taking(deck, index, cards));
  }

  remove(index: number): void {
    this.splice(index, 1, []);
  }

  /** Starts a card after this one, unless an empty one is there already. */
  next(index: number): void {
    if (!this.isEmpty(index) && (this.isEmpty(index + 1) || this.splice(index + 1, 0, [""]))) this.go(index + 1);
  }

  /** Adds cards after this one, or in its place if it is empty. */
  paste(index: number, lines: string[]): void {
    const [at, removed] = this.isEmpty(index) ? [index, 1] : [index + 1, 0];
    if (!this.splice(at, removed, lines, { milestone: true })) return;
    const after = at + lines.length;
    this.go(after === this.cards.length ? after : after - 1);
  }

  private isEmpty(index: number): boolean {
    return !textOf(this.cards[index] ?? "").trim();
  }

  private splice(index: number, removed: number, texts: string[], how?: Change): boolean {
    return this.change(index, (deck) => spliced(deck, this.pile, index, removed, texts), how);
  }

  private change(index: number, edit: (deck: Deck) => Deck, how?: Change): boolean {
    const deck = edit(this.draft.body.peek());
    const count = deck.questions.length + deck.answers.length;
    const most = (this.draft.review.peek() as Review).limits.cards;
    if (count > most) notify(`That would make ${counted(count, "card")}, and a deck holds ${counted(most, "card")}.`);
    else this.draft.replace(deck, { place: `${this.pile} ${index}`, ...how });
    return count <= most;
  }
}
