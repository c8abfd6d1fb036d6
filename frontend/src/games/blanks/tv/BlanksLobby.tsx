import type { View } from "../../../connection/protocol.gen";
import { Fit } from "../../../tv/Fit";
import { Guests } from "../../../tv/Guests";
import { HowToPlay } from "../../../tv/HowToPlay";
import { Lobby } from "../../../tv/Lobby";
import surfaces from "../../../tv/surfaces.module.css";
import { classes } from "../../../ui/classes";
import { isolated, listed } from "../../../ui/words";
import type { TVView } from "../blanks.gen";
import { ruleSheet } from "../ruleSheet";
import styles from "./BlanksLobby.module.css";

const mostExtensionsNamed = 3;

/** The lobby, with how to play and what is different tonight. */
export function BlanksLobby({ room, view }: { room: View; view: TVView }) {
  const { players, limits } = view;
  const seated = players.filter(({ bot }) => !bot).length;
  const wanted = limits.minPlayers - seated;
  const advice = room.watchers
    ? `${room.watchers} will watch.`
    : wanted > 0
      ? `Blanks needs ${room.count > 0 ? `${wanted} more` : `${wanted} players`}.`
      : undefined;
  const extras = extrasOf(view);
  return (
    <Lobby game="Blanks" room={room} advice={advice}>
      <Guests latest={players} count={players.length} open={!room.locked && seated < limits.maxPlayers} small />
      <HowToPlay rules={ruleSheet(view)} />
      {extras && (
        <div class={classes(styles.extras, surfaces.panel)}>
          <Fit as="p">{extras}</Fit>
        </div>
      )}
    </Lobby>
  );
}

function extrasOf(view: TVView): string {
  const { settings, extensions = [] } = view;
  const rules = [
    settings.vote && "Everyone votes",
    settings.winnerJudges && "The winner is boss",
    ...ruleSheet(view).map(({ title, house }) => house && title),
  ].filter(Boolean);
  // A line breaks between two rules, and not within one.
  const house = rules.map((rule) => `${rule}`.replace(/ /g, "\u00a0")).join(" · ");
  const decks = listed(extensions.slice(0, mostExtensionsNamed).map(isolated), extensions.length);
  return [decks && `With ${decks}`, house && `House rules: ${house}`].filter(Boolean).join("\n");
}
