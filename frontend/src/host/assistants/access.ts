import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Opening } from "../../connection/protocol.gen";
import { isolated } from "../../ui/words";
import { ago } from "../library/ago";
import { useSession } from "../session";
import type { Access } from "./assistants.gen";

/** Shows a switch as thrown at once, and throws it back if that could not be saved. */
export function useAccess(id: string, opening?: Opening): [Access, (to: Access) => void] {
  const session = useSession();
  const { ai = false, api = false } = opening ?? {};
  const [shown, show] = useState<Access>({ ai, api });
  const saving = useRef(Promise.resolve());
  useLayoutEffect(() => show({ ai, api }), [ai, api]);
  return [
    shown,
    (to) => {
      show(to);
      // In turn, so that the last press is the one that stays.
      saving.current = saving.current.then(async () => {
        if (!(await session.attempt("PUT", `/api/library/${id}/access`, to))) show(shown);
      });
    },
  ];
}

/** What assistants have done to a document, if anything. */
export function markOf({ madeBy, changedBy = "", changedAt }: Partial<Opening> = {}): string | undefined {
  if (!changedAt) return undefined;
  const changed = `Last written by ${isolated(changedBy)}, ${ago(changedAt)}.`;
  return madeBy ? `Created by an assistant. ${changed}` : changed;
}
