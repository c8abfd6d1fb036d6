import { Button } from "../../../host/controls/Button";
import { useHosting } from "../../../host/room/hosting";
import { OwnSeatButton } from "../../../host/room/OwnSeatButton";
import { PlayerList } from "../../../host/room/PlayerList";
import { PlayersSection } from "../../../host/room/PlayersSection";
import { Signal } from "../../../host/room/Signal";
import { PlaceButton, Watchers } from "../../../host/room/Watchers";
import { nameOf } from "../cards";
import type { PlayerRow, TVView } from "../heist.gen";
import { outWords } from "../story";
import type { Running } from "./running";

function standing({ cards, phase }: TVView, { bot, program, out, room }: PlayerRow): string {
  const where = phase === "lobby" ? "" : out ? outWords[out] : nameOf(cards, room);
  return [bot ? "Bot" : program && "Program", where].filter(Boolean).join(" · ");
}

/** Who plays, with where they stand and their connection, and who watches. */
export function Players({ game: { view, send, open } }: { game: Running }) {
  const { room, desk } = useHosting();
  const { tv, setup } = view;
  const links = new Map(desk.seats.map((link) => [link.seat, link]));
  const late = desk.seats.filter(
    ({ seat, watching, waiting }) => !watching && !waiting && !tv.players.some((player) => player.seat === seat),
  );

  function action({ seat, name, bot }: PlayerRow) {
    const link = links.get(seat);
    if (!bot) return link && room.watchers && <PlaceButton link={link} />;
    return (
      <Button aria-label={`Remove ${name}`} onClick={() => send("removeBot", { seat })}>
        Remove
      </Button>
    );
  }

  return (
    <PlayersSection aside={`${tv.players.length} of ${tv.limits.maxPlayers} places`}>
      {tv.players.length === 0 && <p>Nobody yet. Guests appear here as they join.</p>}
      <PlayerList
        players={tv.players}
        row={(player) => {
          const [link, words] = [links.get(player.seat), standing(tv, player)];
          return {
            line: link && (!words || link.signal === "gone") ? <Signal link={link} /> : <small>{words}</small>,
            current: player.seat === tv.awaited,
            action: setup && action(player),
          };
        }}
        onOpen={({ seat }) => open({ seat })}
      />
      {late.length > 0 && (
        <PlayerList
          players={late}
          row={() => ({ line: <small>In the next game</small> })}
          onOpen={({ seat }) => open({ seat })}
        />
      )}
      <Watchers onOpen={({ seat }) => open({ seat })} />
      <OwnSeatButton loss="You are out of this game, and your cards are shown for you." />
    </PlayersSection>
  );
}
