import type { HostView, MemberView, TVView } from "../../quiz.gen";

/** Whether contestants are teams of players, each with a phone of their own. */
export function inTeams({ lineup }: TVView): boolean {
  return lineup?.teams === "chosen" || lineup?.teams === "dealt";
}

/** Those who wait for the host to put them on a team, once the game has started. */
export function unplaced({ members = [], tv }: HostView): MemberView[] {
  return tv.phase === "lobby"
    ? []
    : members.filter(({ team, asks }) => !team && (asks || tv.lineup?.teams === "dealt"));
}
