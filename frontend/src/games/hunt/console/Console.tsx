import { useSignal } from "@preact/signals";
import { useState } from "preact/hooks";
import { Button } from "../../../host/controls/Button";
import { Segments } from "../../../host/controls/Segments";
import { Tip } from "../../../host/controls/Tip";
import { useDesktopEvents } from "../../../host/events";
import { steer } from "../../../host/outings";
import { useSession } from "../../../host/session";
import { Alerts } from "./Alerts";
import { Bar } from "./Bar";
import { Chat } from "./Chat";
import { ClockCard } from "./ClockCard";
import styles from "./console.module.css";
import { Keys } from "./Keys";
import { Log } from "./Log";
import { PlayerLink } from "./PlayerLink";
import { Players } from "./Players";
import { Stations } from "./Stations";
import { SteeringContext, useOrganiser } from "./steering";
import { Teams } from "./Teams";

const panes = [
  ["trail", "Trail"],
  ["chat", "Chat and log"],
  ["players", "Players and link"],
] as const;

/** The live console: every team in brief, and one of them in full. */
export function Console({ id, onEdit }: { id: string; onEdit(): void }) {
  const session = useSession();
  const side = useSignal("");
  const visitor = useOrganiser(`/api/hunts/${id}`, side);
  const [pane, setPane] = useState<(typeof panes)[number][0]>();
  useDesktopEvents({ library: () => steer() });
  const { game: view, post } = visitor.latest.value ?? {};
  const team = view?.tv.teams.find((team) => team.id === view.team);
  const trouble = visitor.trouble.value;

  if (trouble?.code === "unknown" || trouble?.code === "notFound" || (trouble && !view)) {
    const gone =
      trouble.code === "unknown" ? "Your invitation has been withdrawn, or the hunt is deleted." : trouble.message;
    return (
      <main class={styles.pane}>
        <Tip tone="bad">{gone}</Tip>
        {session.owner && <Button onClick={() => steer()}>Back to the library</Button>}
      </main>
    );
  }
  if (!view || !post || !team) return null;

  function look(at: string) {
    side.value = at;
    visitor.hurry();
  }

  const shown = pane ?? (post.roster.length === 0 ? "players" : "trail");
  return (
    <SteeringContext.Provider
      value={{ id, view, post, team, visitor, send: visitor.send, hands: !session.onlyWatching }}
    >
      <div class={styles.page}>
        <Bar onEdit={onEdit} />
        <Alerts onEdit={onEdit} />
        <Teams onLook={look} />
        <Keys onLook={look} />
        <nav class={styles.switch}>
          <Segments label="Part of the console" options={panes} value={shown} onValue={(name) => setPane(name)} />
        </nav>
        <main class={styles.panes} data-shown={shown} onFocusIn={() => setPane(shown)}>
          <div class={styles.pane} data-pane="trail">
            <ClockCard />
            <Stations />
          </div>
          <div class={styles.pane} data-pane="chat">
            <Chat key={team.id} />
            <Log />
          </div>
          <div class={styles.pane} data-pane="players">
            <PlayerLink visitor={visitor} post={post} />
            <Players />
          </div>
        </main>
      </div>
    </SteeringContext.Provider>
  );
}
