const depth = 200;
/** Typing in one field is one step until it pauses for this long. */
const typingGap = 1500;

/** A state to go back to, and where the change away from it was made. */
export interface Step<Body> {
  body: Body;
  place?: string;
}

/** The steps that undo and redo go through. */
export class Steps<Body> {
  private readonly back: Step<Body>[] = [];
  private readonly forth: Step<Body>[] = [];
  private typing?: { field: string; at: number };

  get canUndo(): boolean {
    return this.back.length > 0;
  }

  get canRedo(): boolean {
    return this.forth.length > 0;
  }

  /** Notes the state before a change. A `field` is named for typing. */
  record(before: Step<Body>, now: number, field?: string): void {
    const goesOn = field !== undefined && this.typing?.field === field && now - this.typing.at < typingGap;
    this.typing = field === undefined ? undefined : { field, at: now };
    this.forth.length = 0;
    if (!goesOn && this.back.push(before) > depth) this.back.shift();
  }

  undo(present: Body): Step<Body> | undefined {
    return this.move(this.back, this.forth, present);
  }

  redo(present: Body): Step<Body> | undefined {
    return this.move(this.forth, this.back, present);
  }

  private move(from: Step<Body>[], to: Step<Body>[], present: Body): Step<Body> | undefined {
    const step = from.pop();
    if (step) to.push({ body: present, place: step.place });
    this.typing = undefined;
    return step;
  }
}
