import { useEffect, useState } from "preact/hooks";
import { messageOf } from "../../connection/api";
import { useConnection } from "../../connection/context";
import { notify } from "../../ui/notices";
import { useHosting } from "../room/hosting";
import type { Act } from "./acting";
import { cast } from "./cast";
import { StandIn } from "./StandIn";
import { takeSeat } from "./seating";

/** The simulated players of a rehearsal. They are connected for as long as this stands, and draw nothing. */
export function StandIns({ act }: { act: Act }) {
  const { id, room } = useHosting();
  const online = useConnection().online.value;
  const [tokens, setTokens] = useState<Record<string, string | undefined>>({});

  useEffect(() => {
    if (!online) return;
    let wanted = true;
    async function seatAll() {
      for (const role of cast) {
        const token = await takeSeat(role, id, room.code);
        if (!wanted) return;
        setTokens((others) => ({ ...others, [role.name]: token }));
      }
    }
    seatAll().catch((error: unknown) => wanted && notify(`A simulated player could not join. ${messageOf(error)}`));
    return () => {
      wanted = false;
    };
  }, [id, room.code, online]);

  return (
    <>
      {cast.map((role) => {
        const token = tokens[role.name];
        return token && <StandIn key={role.name} role={role} token={token} act={act} />;
      })}
    </>
  );
}
