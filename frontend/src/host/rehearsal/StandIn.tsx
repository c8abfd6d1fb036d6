import { useEffect, useRef } from "preact/hooks";
import { serverTime } from "../../connection/clock";
import type { Connection } from "../../connection/connection";
import { useNewConnection } from "../../connection/context";
import { useHosting } from "../room/hosting";
import type { Act, Move } from "./acting";
import { characterOf, type Role, seatsPlayed } from "./cast";

/** One simulated player, on a connection of its own. */
export function StandIn({ role, token, act }: { role: Role; token: string; act: Act }) {
  const { id, room } = useHosting();
  const connection = useNewConnection(token);
  const own = connection.view.value;
  const able = own?.game && !own.clock.paused && connection.online.value;
  useMove(connection, able ? act(own, room, characterOf(role, id)) : undefined);

  const seat = own?.me?.seat;
  useEffect(() => {
    const note = (held?: string) => {
      seatsPlayed.value = { ...seatsPlayed.peek(), [role.name]: held };
    };
    note(seat);
    return () => note();
  }, [role, seat]);
  return null;
}

const keyOf = (move?: Move) => move && `${move.prompt} ${move.step}`;

/** Makes a move when its time comes, as it then stands: the host's view may have come after the player's. */
function useMove(connection: Connection, move: Move | undefined): void {
  const newest = useRef(move);
  newest.current = move;
  const key = keyOf(move);
  useEffect(() => {
    const clock = connection.view.peek()?.clock;
    if (key === undefined || !newest.current || !clock) return;
    const { from = 0, after } = newest.current;
    const wait = Math.max(0, serverTime(clock, from) - connection.serverTime()) + after;
    const timer = setTimeout(
      () => newest.current && keyOf(newest.current) === key && make(connection, newest.current),
      wait,
    );
    return () => clearTimeout(timer);
  }, [connection, key]);
}

function make(connection: Connection, { action, prompt }: Move): void {
  if (action === "press") connection.press(performance.now());
  // A refusal means that the host was quicker, which is no news to them.
  else connection.send(action.name, action.args, prompt).catch(() => undefined);
}
