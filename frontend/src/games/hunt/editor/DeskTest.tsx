import { useCallback, useEffect, useState } from "preact/hooks";
import type { Pass } from "../../../connection/protocol.gen";
import { useSession } from "../../../host/session";
import { DeskWalk } from "./DeskWalk";
import { useEditing } from "./editing";

/** Plays the hunt from a chair, in a room of its own that no real team is in. */
export function DeskTest() {
  const session = useSession();
  const { draft } = useEditing();
  const [pass, setPass] = useState<Pass>();
  const begin = useCallback(async () => {
    await draft.finish();
    setPass(await session.attempt<Pass>("POST", `/api/hunts/${draft.id}/trial`));
  }, [session, draft]);
  useEffect(() => void begin(), [begin]);
  return pass ? <DeskWalk key={pass.token} token={pass.token} onRestart={begin} /> : null;
}
