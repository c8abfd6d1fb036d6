import type { SeatLink } from "../../connection/protocol.gen";
import { Button } from "../controls/Button";
import { useHosting } from "./hosting";
import { PlayerList } from "./PlayerList";
import { Signal } from "./Signal";

/** Moves someone between playing and watching. */
export function PlaceButton({ link: { seat, name, watching = false } }: { link: SeatLink }) {
  const { send } = useHosting();
  return (
    <Button
      aria-label={watching ? `Let ${name} play` : `Have ${name} watch`}
      onClick={() => send("room.watch", { seat, watching: !watching })}
    >
      {watching ? "Play" : "Watch"}
    </Button>
  );
}

/** Those for whom the game has no place. */
export function Watchers({ onOpen }: { onOpen(link: SeatLink): void }) {
  const { desk } = useHosting();
  const watchers = desk.seats.filter(({ watching }) => watching);
  if (watchers.length === 0) return null;
  return (
    <>
      <p>
        <b>{watchers.length} watching.</b> This game has {desk.places} places, and you pick who plays.
      </p>
      <PlayerList
        players={watchers}
        row={(link) => ({ line: <Signal link={link} />, action: <PlaceButton link={link} /> })}
        onOpen={onOpen}
      />
    </>
  );
}
