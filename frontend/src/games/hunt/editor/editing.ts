import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Draft } from "../../../host/editor/draft";
import type { Hunt, Review } from "../definition.gen";

/** What every tab of the editor stands on. */
export interface Editing {
  draft: Draft<Hunt>;
  hunt: Hunt;
  review: Review;
  /** The tab, and the station on it, to which an undo comes back. */
  place: string;
}

export const EditingContext = createContext<Editing | undefined>(undefined);

export function useEditing(): Editing {
  const editing = useContext(EditingContext);
  if (!editing) throw new Error("This part needs a hunt's editor around it.");
  return editing;
}

/** Returns a function that changes the hunt, as one step to undo. */
export function useChange(): (edit: (hunt: Hunt) => void, field?: string) => void {
  const { draft, place } = useEditing();
  return (edit, field) => draft.change(edit, { field, place });
}

/** A value of the definition, and the means to set it. */
export interface Bound<T> {
  value: T;
  set(value: T): void;
}

/** Binds the fields of one object in the definition. Typing in the same one is undone together. */
export function useFields<T extends object>(find: (hunt: Hunt) => T) {
  const { hunt, place } = useEditing();
  const change = useChange();
  return <Key extends keyof T & string>(key: Key): Bound<T[Key]> => ({
    value: find(hunt)[key],
    set: (value) => change((changed) => void Object.assign(find(changed), { [key]: value }), `${place} ${key}`),
  });
}
