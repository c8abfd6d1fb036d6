import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Portrait } from "../../ui/Portrait";
import { Field } from "../controls/Field";
import styles from "./PlayerList.module.css";

/** With more players than this, the list gets a search field. */
const crowd = 12;
/** Nobody scrolls through a hall, and drawing it all at every change would slow the panel down. */
const mostListed = 30;

export interface Row {
  /** Stands under the name. */
  line: ComponentChildren;
  score?: ComponentChildren;
  /** It is their move. */
  current?: boolean;
  /** A button of the row's own. */
  action?: ComponentChildren;
}

interface Props<Player> {
  players: Player[];
  /** What a search looks through, if more than the name. */
  words?(player: Player): string;
  row(player: Player): Row;
  onOpen(player: Player): void;
}

/** Players, of any number. Choosing one opens what can be done for them. */
export function PlayerList<Player extends { seat: string; name: string; portrait: string }>(props: Props<Player>) {
  const { players, words = ({ name }) => name, row, onOpen } = props;
  const [search, setSearch] = useState("");
  const found = players.filter((player) => words(player).toLowerCase().includes(search.trim().toLowerCase()));
  return (
    <>
      {(players.length > crowd || search) && (
        <Field label="Find a player" type="search" value={search} onValue={setSearch} />
      )}
      <ul class={styles.list}>
        {found.slice(0, mostListed).map((player, at) => {
          const { line, score, current = false, action } = row(player);
          return (
            <li key={player.seat}>
              <button
                type="button"
                data-focus={at === 0 || undefined}
                aria-current={current}
                onClick={() => onOpen(player)}
              >
                <Portrait of={player} size={38} />
                <span class={styles.who}>
                  <b dir="auto">{player.name}</b>
                  {line}
                </span>
                {score}
              </button>
              {action}
            </li>
          );
        })}
        {found.length > mostListed && (
          <li class={styles.more}>and {found.length - mostListed} more: search to find them</li>
        )}
      </ul>
    </>
  );
}
