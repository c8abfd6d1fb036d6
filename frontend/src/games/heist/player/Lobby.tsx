import { useSend } from "../../../connection/context";
import type { View } from "../../../connection/protocol.gen";
import { Action } from "../../../player/scene/Action";
import { Headline } from "../../../player/scene/Headline";
import { Rules } from "../../../player/scene/Rules";
import { Scene } from "../../../player/scene/Scene";
import { counted, isolated } from "../../../ui/words";
import type { Commands, PlayerView } from "../heist.gen";
import { ruleSheet } from "../ruleSheet";
import { Bots } from "./Bots";
import { Case } from "./Case";
import { Roster } from "./Roster";
import { Section } from "./Section";

const basics = 3;

function nextStep({ tv, setup }: PlayerView): string {
  if (setup) return setup.obstacle ?? "Start when everyone is here.";
  const missing = tv.limits.minPlayers - tv.players.length;
  if (missing > 0) return `It takes ${counted(missing, "more player")}.`;
  const captain = tv.players.find((player) => player.captain);
  return `${captain ? isolated(captain.name) : "The host"} will start the game.`;
}

/** Before the deal. In a room without a host, the captain's phone runs it. */
export function Lobby({ room, view }: { room: View; view: PlayerView }) {
  const { tv, setup } = view;
  const send = useSend<Commands>(view.prompt);
  const title = setup ? `Your room’s code is ${room.code}` : room.watching ? "Pull up a chair" : "You’re in";
  const taken = `${tv.players.length} of ${tv.limits.maxPlayers} places taken`;
  return (
    <Scene
      top={<Headline guest={room.me} title={title} line={nextStep(view)} compact />}
      label="This game"
      foot={
        setup && (
          <Action disabled={!setup.start} onAct={() => send("start", {})}>
            Start the game
          </Action>
        )
      }
    >
      <Case tv={tv} />
      {/* Above the list that it adds to, so that its buttons stay under the thumb. */}
      {setup && <Bots free={setup.addBot} taken={taken} />}
      <Section title="At the table" aside={taken}>
        <Roster view={view} onRemove={setup && ((seat) => send("removeBot", { seat }))} />
      </Section>
      <Rules rules={ruleSheet(tv).slice(0, basics)} />
    </Scene>
  );
}
