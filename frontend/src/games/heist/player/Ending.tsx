import { FolderClosed } from "lucide-preact";
import { useSend } from "../../../connection/context";
import type { Commands, View } from "../../../connection/protocol.gen";
import { Action } from "../../../player/scene/Action";
import { Headline } from "../../../player/scene/Headline";
import { Scene } from "../../../player/scene/Scene";
import { counted } from "../../../ui/words";
import type { PlayerView, Result } from "../heist.gen";
import { outWords, theoryWords, verdict } from "../story";
import { Chips } from "./Chips";
import { Leaderboard } from "./Leaderboard";
import { Note } from "./Note";
import { Pawn } from "./Pawn";
import { Row } from "./Row";
import { Section } from "./Section";
import { Trio } from "./Trio";

interface Props {
  room: View;
  view: PlayerView;
  result: Result;
}

/** The verdict, and every secret told. */
export function Ending({ room, view: { tv, seat }, result }: Props) {
  const { winner, score = 0, solution, players } = result;
  const send = useSend<Commands>();
  const won = winner !== undefined && winner.seat === seat;
  const ownVerdict = result.how === "solved" ? "You cracked the case!" : "You’re the last one left!";
  return (
    <Scene
      top={
        <Headline
          guest={winner}
          icon={FolderClosed}
          title={won ? ownVerdict : verdict(result)}
          line={winner ? `A win worth ${counted(score, "point")}.` : "Nobody wins."}
          spoken={`The hidden cards: ${theoryWords(tv.cards, solution)}`}
          compact
        />
      }
      label="Recap"
      foot={room.unhosted && !room.watching && <Action onAct={() => send("room.again", {})}>Play again</Action>}
    >
      <Section title="The hidden cards">
        <Trio tv={tv} theory={solution} />
        {tv.notice && <Note>{tv.notice}</Note>}
      </Section>
      <Section title="Who held what">
        <ul>
          {players.map((player) => (
            <Row
              key={player.seat}
              lead={<Pawn tv={tv} player={player} />}
              name={player.name}
              details={[
                tv.players.some(({ seat, bot }) => seat === player.seat && bot) ? "Bot" : player.program && "Program",
                player.out && outWords[player.out],
                counted(player.turns, "turn"),
                counted(player.suggestions, "suggestion"),
              ]}
            >
              <Chips tv={tv} cards={player.hand} label={`${player.name}’s hand`} />
            </Row>
          ))}
        </ul>
      </Section>
      {room.leaders?.length ? <Leaderboard leaders={room.leaders} /> : null}
    </Scene>
  );
}
