import { Button } from "../../../host/controls/Button";
import { openDialog } from "../../../host/dialogs";
import { useHosting } from "../../../host/room/hosting";
import { PlayerList } from "../../../host/room/PlayerList";
import { PlayersSection } from "../../../host/room/PlayersSection";
import { Signal } from "../../../host/room/Signal";
import { useSession } from "../../../host/session";
import { money } from "../../../ui/words";
import type { Running } from "./running";
import { inTeams } from "./teams/lineup";
import { Members } from "./teams/Members";

/** Everyone, leaders first, with their phone's connection. Choosing one opens what can be done for them. */
export function Players({ quiz }: { quiz: Running }) {
  const { view, open } = quiz;
  const { room, desk } = useHosting();
  const { owner } = useSession();
  const { contestants, tv, members = [] } = view;
  const teams = inTeams(tv);
  const links = new Map(desk.seats.map((link) => [link.seat, link]));
  const everyone = teams ? members : contestants;
  const connected = everyone.filter(({ seat }) => links.get(seat)?.signal !== "gone").length;
  const teamless = members.filter(({ team }) => !team);
  const namesOn = (seat: string) =>
    members
      .filter(({ team }) => team === seat)
      .map(({ name }) => name)
      .join(", ");
  const awaited = tv.clue ? tv.clue.floor : tv.picker;

  return (
    <PlayersSection aside={everyone.length > 0 && !tv.noPhones && `${connected} of ${everyone.length} connected`}>
      {everyone.length === 0 && !tv.noPhones && <p>Nobody yet. Guests appear here as they join.</p>}
      <PlayerList
        players={contestants}
        words={({ seat, name }) => `${name} ${namesOn(seat)}`}
        row={({ seat, score }) => {
          const link = links.get(seat);
          return {
            line: link ? <Signal link={link} /> : <small>{namesOn(seat) || "Nobody yet"}</small>,
            score: room.stage !== "lobby" && <strong data-negative={score < 0}>{money(score, tv.currency)}</strong>,
            current: seat === awaited?.seat,
          };
        }}
        onOpen={({ seat }) => open({ seat })}
      />
      {teamless.length > 0 && (
        <>
          <p>On no team yet</p>
          <Members quiz={quiz} members={teamless} />
        </>
      )}
      <Button look="link" onClick={() => open("lineup")}>
        Teams and phones
      </Button>
      {owner && !tv.noPhones && (
        <Button look="link" onClick={openDialog("local")}>
          Add a player without a phone
        </Button>
      )}
    </PlayersSection>
  );
}
