import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { tabMemory } from "../../../connection/memory";
import type { Draft } from "../../../host/editor/draft";
import { useSession } from "../../../host/session";
import type { Board } from "../quiz.gen";
import { CategoryFields } from "./CategoryFields";
import { Clipboard } from "./Clipboard";
import { ClueFields } from "./ClueFields";
import { useDroppedMedia } from "./dropping";
import styles from "./Editor.module.css";
import { Editing, EditingContext, type Focus } from "./editing";
import { Findings } from "./Findings";
import { Grid } from "./Grid";
import { Inspector } from "./Inspector";
import { placeKey, placeOf } from "./places";
import { RoundBar } from "./RoundBar";
import { useDrawnRebuses } from "./rebus";

export function Editor({ draft }: { draft: Draft }) {
  const session = useSession();
  const memory = `cursor.${draft.id}`;
  const editing = useMemo(
    () => new Editing(session, draft as Draft<Board>, placeOf(tabMemory.get(memory) ?? "1.1.0")),
    [session, draft, memory],
  );
  const root = useRef<HTMLElement>(null);
  const cursor = placeKey(editing.cursor);
  const [wanted, revisited] = [editing.wanted.value, draft.revisited.value];
  useEffect(() => tabMemory.set(memory, cursor), [memory, cursor]);
  useLayoutEffect(() => {
    if (root.current) giveFocus(root.current, wanted.focus);
  }, [wanted]);
  useLayoutEffect(() => {
    const { place } = revisited;
    if (place && place !== placeKey(editing.cursor)) editing.go(placeOf(place));
  }, [revisited, editing]);
  useDroppedMedia(editing);
  useDrawnRebuses(editing);

  return (
    <EditingContext.Provider value={editing}>
      <main ref={root} class={styles.editor}>
        <div class={styles.board}>
          <RoundBar />
          <Grid />
        </div>
        <Inspector>{editing.cursor.row > 0 ? <ClueFields key={cursor} /> : <CategoryFields key={cursor} />}</Inspector>
        <Findings />
        <Clipboard />
      </main>
    </EditingContext.Provider>
  );
}

function giveFocus(root: HTMLElement, focus: Focus): void {
  const find = (selector: string) => root.querySelector<HTMLElement>(selector);
  const field = () => find(`[data-field~="${focus}"]`) ?? find('[data-field~="first"]');
  const target = focus === "cell" ? find('[aria-current="location"]') : field();
  (target?.querySelector<HTMLElement>("input:checked") ?? target)?.focus();
  if (target instanceof HTMLTextAreaElement || target instanceof HTMLInputElement) {
    target.setSelectionRange(target.value.length, target.value.length);
  }
}
