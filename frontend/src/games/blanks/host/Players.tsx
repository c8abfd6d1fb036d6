import { Trophy } from "lucide-preact";
import { useHosting } from "../../../host/room/hosting";
import { OwnSeatButton } from "../../../host/room/OwnSeatButton";
import { PlayerList } from "../../../host/room/PlayerList";
import { PlayersSection } from "../../../host/room/PlayersSection";
import { Signal } from "../../../host/room/Signal";
import { PlaceButton, Watchers } from "../../../host/room/Watchers";
import type { Running } from "./running";

const doings = { thinking: "Their move", done: "Done", swapped: "Sitting out", late: "In next round" };

/** Who plays, with their trophies and their phone's connection, and who watches. */
export function Players({ game: { view, open } }: { game: Running }) {
  const { room, desk } = useHosting();
  const { players } = view.tv;
  const links = new Map(desk.seats.map((link) => [link.seat, link]));
  const lobby = room.stage === "lobby";

  return (
    <PlayersSection aside={`${players.filter(({ bot }) => !bot).length} of ${desk.places} places`}>
      {players.length === 0 && <p>Nobody yet. Guests appear here as they join.</p>}
      <PlayerList
        players={players}
        row={({ seat, trophies, boss, doing }) => {
          const link = links.get(seat);
          const words = [boss && "Boss", doing && doings[doing]].filter(Boolean).join(" · ");
          return {
            line: link && (!words || link.signal === "gone") ? <Signal link={link} /> : <small>{words}</small>,
            score: !lobby && (
              <strong>
                <Trophy aria-label="Trophies" size={16} /> {trophies}
              </strong>
            ),
            current: doing === "thinking",
            action: lobby && link && room.watchers && <PlaceButton link={link} />,
          };
        }}
        onOpen={({ seat }) => open({ seat })}
      />
      <Watchers onOpen={({ seat }) => open({ seat })} />
      <OwnSeatButton loss="Your hand and your trophies go with it." />
    </PlayersSection>
  );
}
