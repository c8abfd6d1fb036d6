import { shelfOf } from "../../games/shelves";
import { counted, isolated, listed } from "../../ui/words";
import { Button } from "../controls/Button";
import { Tip } from "../controls/Tip";
import { ago } from "../library/ago";
import { Item } from "../settings/Item";
import { Allowances } from "./Allowances";
import type { Overview, Play } from "./assistants.gen";
import { Card, Cards } from "./Card";
import { lastDay } from "./days";

interface Props {
  overview: Overview;
  onChanged(): Promise<void>;
  onGo(tab: "connect" | "keys"): void;
}

export function Dashboard({ overview, onChanged, onGo }: Props) {
  const { keys, connections, counters, recent, favourites } = overview;
  const expiring = keys.filter((key) => key.expiring);
  const unused = keys.length + connections.length === 0 && !counters.some((c) => c.counter === "aiMonth" && c.used > 0);
  return (
    <>
      {unused && (
        <Tip tone="good" title="“Write me a board about the nineties”">
          An AI assistant that you already use can write boards, decks and hunts straight into your library. It sees
          none of your own until you open them to it.
          <Button look="link" onClick={() => onGo("connect")}>
            Connect an assistant
          </Button>
        </Tip>
      )}
      {expiring.length > 0 && (
        <Tip tone="warn" title={`${counted(expiring.length, "key is", "keys are")} about to expire`}>
          {listed(expiring.map(({ name, until = 0 }) => `“${isolated(name)}” after ${lastDay(until)}`))}.
          <Button look="link" onClick={() => onGo("keys")}>
            See the keys
          </Button>
        </Tip>
      )}
      <Allowances overview={overview} onChanged={onChanged} />
      <Cards>
        <Plays title="Recent play" plays={recent} describe={({ line, playedAt }) => `${line} · ${ago(playedAt)}`} />
        <Plays title="Most played" plays={favourites} describe={({ times }) => counted(times, "game")} />
      </Cards>
    </>
  );
}

function Plays({ title, plays, describe }: { title: string; plays: Play[]; describe(play: Play): string }) {
  return (
    <Card title={title}>
      {plays.length === 0 && <p>Nothing has been played yet.</p>}
      <ul>
        {plays.map((play) => {
          const { Icon } = shelfOf(play.kind);
          return <Item key={play.id} icon={<Icon />} title={play.name} detail={describe(play)} />;
        })}
      </ul>
    </Card>
  );
}
