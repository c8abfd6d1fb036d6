import type { View } from "../../../connection/protocol.gen";
import { Lobby } from "../../../tv/Lobby";
import { counted } from "../../../ui/words";
import type { TVView } from "../quiz.gen";
import { TeamWall } from "./TeamWall";

/** The lobby, with what the room must know of how it will play. */
export function QuizLobby({ room, view: { lineup, teams = [], noPhones } }: { room: View; view: TVView }) {
  const placed = teams.reduce((all, { count }) => all + count, 0);
  const left = room.count - placed;
  const advice = {
    "": undefined,
    tables: "One phone for each table, please.",
    chosen: left > 0 ? `${counted(left, "is", "are")} still to pick a team.` : "Start or join a team on your phone.",
    dealt: teams.length > 0 ? "Go and sit with your team." : "The host will deal the teams.",
  };
  return (
    <Lobby room={room} advice={noPhones ? "Give the host your name." : advice[lineup?.teams ?? ""]}>
      {teams.length > 0 && <TeamWall teams={teams} />}
    </Lobby>
  );
}
