import { SquareTerminal } from "lucide-preact";
import type { View } from "../../../connection/protocol.gen";
import { Fit } from "../../../tv/Fit";
import { HowToPlay } from "../../../tv/HowToPlay";
import { Lobby } from "../../../tv/Lobby";
import surfaces from "../../../tv/surfaces.module.css";
import { classes } from "../../../ui/classes";
import type { TVView } from "../heist.gen";
import { ruleSheet } from "../ruleSheet";
import { Chairs } from "./Chairs";
import styles from "./HeistLobby.module.css";
import { Notice } from "./Notice";

/** The lobby, with the case to be solved and how to play. */
export function HeistLobby({ room, view }: { room: View; view: TVView }) {
  const ssh = room.invite?.ssh;
  const bots = view.players.filter(({ bot }) => bot).length;
  return (
    <Lobby game="Heist" room={{ ...room, count: room.count + bots }} advice={adviceOf(room, view)}>
      <div class={classes(styles.question, surfaces.plaque)}>
        <Fit as="h2">{view.question}</Fit>
      </div>
      <Chairs view={view} />
      <HowToPlay rules={ruleSheet(view)} />
      {ssh && (
        <div class={styles.terminal}>
          <SquareTerminal aria-label="From a terminal" />
          <Fit as="p">{`${ssh} join ${room.code}`}</Fit>
        </div>
      )}
      <Notice text={view.notice} class={styles.notice} />
    </Lobby>
  );
}

function adviceOf({ watchers }: View, { players, limits }: TVView): string | undefined {
  if (watchers) return `${watchers} will watch.`;
  const wanted = limits.minPlayers - players.length;
  return wanted > 0 ? `Heist needs ${wanted} ${players.length > 0 ? "more" : "players"}.` : undefined;
}
