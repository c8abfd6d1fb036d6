import { useState } from "preact/hooks";
import { Button } from "../../../host/controls/Button";
import { Field } from "../../../host/controls/Field";
import { Section } from "../../../host/controls/Section";
import { openDialog } from "../../../host/dialogs";
import { useHosting } from "../../../host/room/hosting";
import { Signal } from "../../../host/room/Signal";
import { useSession } from "../../../host/session";
import { Portrait } from "../../../ui/Portrait";
import { money } from "../../../ui/words";
import styles from "./Players.module.css";
import type { Running } from "./running";
import { inTeams } from "./teams/lineup";
import { Members } from "./teams/Members";

/** With more players than this, the list gets a search field. */
const crowd = 12;
/** Nobody scrolls through a hall, and drawing it all at every change would slow the panel down. */
const mostListed = 30;

/** Everyone, leaders first, with their phone's connection. Choosing one opens what can be done for them. */
export function Players({ quiz }: { quiz: Running }) {
  const { view, open } = quiz;
  const { room, desk } = useHosting();
  const { owner } = useSession();
  const { contestants, tv, members = [] } = view;
  const teams = inTeams(tv);
  const [search, setSearch] = useState("");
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
  const found = contestants.filter(({ seat, name }) =>
    `${name} ${namesOn(seat)}`.toLowerCase().includes(search.trim().toLowerCase()),
  );

  return (
    <Section
      title="Players"
      aside={everyone.length > 0 && !tv.noPhones && `${connected} of ${everyone.length} connected`}
      class={styles.players}
    >
      {(contestants.length > crowd || search) && (
        <Field label="Find a player" type="search" value={search} onValue={setSearch} />
      )}
      {everyone.length === 0 && !tv.noPhones && <p>Nobody yet. Guests appear here as they join.</p>}
      <ul class={styles.list}>
        {found.slice(0, mostListed).map(({ seat, name, portrait, score }, at) => {
          const link = links.get(seat);
          return (
            <li key={seat}>
              <button
                type="button"
                data-focus={at === 0 || undefined}
                aria-current={seat === awaited?.seat}
                onClick={() => open({ seat })}
              >
                <Portrait of={{ portrait }} size={38} />
                <span class={styles.who}>
                  <b dir="auto">{name}</b>
                  {link ? <Signal link={link} /> : <small>{namesOn(seat) || "Nobody yet"}</small>}
                </span>
                {room.stage !== "lobby" && <strong data-negative={score < 0}>{money(score, tv.currency)}</strong>}
              </button>
            </li>
          );
        })}
        {found.length > mostListed && (
          <li class={styles.more}>and {found.length - mostListed} more: search to find them</li>
        )}
      </ul>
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
      <Button look="link" onClick={openDialog("door")}>
        Who can join: {room.locked ? "nobody" : desk.approve ? "those you let in" : "anyone with the code"}
      </Button>
    </Section>
  );
}
