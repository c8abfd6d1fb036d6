import { Bot, SquareTerminal } from "lucide-preact";

/** Says that no person plays a seat: it is one of Parlor's bots, or somebody's program. */
export function Machine({ of: { bot } }: { of: { bot?: string } }) {
  return (
    <>
      {bot ? <Bot /> : <SquareTerminal />} {bot ? "Bot" : "Program"}
    </>
  );
}
