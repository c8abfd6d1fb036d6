import { Select } from "../../../../host/controls/Select";
import type { MemberView } from "../../quiz.gen";
import type { Running } from "../running";

/** Moves a player to another team, or off theirs. */
export function TeamSelect({ quiz: { view, send }, member }: { quiz: Running; member: MemberView }) {
  const teams = view.contestants.map(({ seat, name }) => ({ value: seat, label: name }));
  return (
    <Select
      label={`${member.name}’s team`}
      options={[{ value: "", label: "On no team" }, ...teams]}
      value={member.team ?? ""}
      onValue={(team) => send("joinTeam", { seat: member.seat, team })}
    />
  );
}
