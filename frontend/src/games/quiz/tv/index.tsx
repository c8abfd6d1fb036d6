import type { View } from "../../../connection/protocol.gen";
import type { TVView } from "../quiz.gen";
import { QuizTv } from "./QuizTv";

export function Screen({ room }: { room: View }) {
  return <QuizTv room={room} view={room.game as TVView} />;
}
