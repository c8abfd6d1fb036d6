import { Hourglass, Trophy } from "lucide-preact";
import { Tip } from "../../../host/controls/Tip";
import { Prompt } from "../../../host/room/Prompt";
import { Headline } from "../../../host/room/table/Headline";
import { isolated, listed } from "../../../ui/words";
import type { TVView } from "../blanks.gen";
import { capitalised } from "../filling";
import { Sentence } from "../Sentence";
import styles from "./Moment.module.css";

const names = (guests: { name: string }[]) => listed(guests.map(({ name }) => isolated(name)));

function headline({ phase, players, settings, win, entries = [], entryCount }: TVView): string {
  const thinking = players.filter(({ doing, away }) => doing === "thinking" && !away);
  const boss = names(players.filter((player) => player.boss));
  if (win) return `${isolated(win.winner.name)} wins the round${win.byLot ? " by lot" : ""}`;
  if (phase === "choosing") return `${boss} is choosing a question`;
  if (phase === "revealing") return `${boss} has turned over ${entries.length} of ${entryCount}`;
  if (phase === "judging" && !settings.vote) return `${boss} is picking the winner`;
  return thinking.length > 0 ? `Waiting for ${names(thinking)}` : "Waiting";
}

/** What the game is waiting for. */
export function Moment({ tv }: { tv: TVView }) {
  const { question, entries = [], hold, recap } = tv;
  if (recap) {
    const first = recap.standings.filter(({ place, trophies }) => place === 1 && trophies > 0);
    const title = first.length === 0 ? "Nobody won a trophy" : `${names(first)} ${first.length > 1 ? "tie" : "wins"}`;
    return (
      <Prompt picture={<Trophy />} title={title}>
        Everyone stays seated for whatever you play next.
      </Prompt>
    );
  }
  if (tv.phase === "waiting") {
    return (
      <Prompt picture={<Hourglass />} title="Waiting for players">
        The game goes on by itself once {tv.limits.minPlayers} phones are here. Hands and trophies are kept.
      </Prompt>
    );
  }
  return (
    <>
      <Headline timer={tv.timer ?? hold?.timer}>{headline(tv)}</Headline>
      {hold && (
        <Tip tone="warn" title={`${names(hold.for)} dropped out`}>
          The clock has stopped. If they are not back in time, the game goes on without them.
        </Tip>
      )}
      {question && <Sentence question={question} cards={tv.win?.cards} class={styles.question} />}
      <ol class={styles.entries}>
        {[...entries.entries()].map(([at, { cards, won }]) => (
          <li key={at} dir="auto">
            {cards.map(capitalised).join(" · ")} {won && <Trophy aria-label="The winner" />}
          </li>
        ))}
      </ol>
    </>
  );
}
