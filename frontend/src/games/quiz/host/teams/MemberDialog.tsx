import { Dialog } from "../../../../host/controls/Dialog";
import { Section } from "../../../../host/controls/Section";
import { SeatControls } from "../../../../host/room/SeatControls";
import { Portrait } from "../../../../ui/Portrait";
import type { MemberView } from "../../quiz.gen";
import type { Running } from "../running";
import { TeamSelect } from "./TeamSelect";

/** What the host can do for one player of a team game. */
export function MemberDialog({ quiz, member }: { quiz: Running; member: MemberView }) {
  const close = () => quiz.open();
  return (
    <Dialog title={member.name} icon={<Portrait of={member} size={48} />} onClose={close}>
      <Section title="Team">
        <TeamSelect quiz={quiz} member={member} />
      </Section>
      <SeatControls guest={member} scoreless onDone={close} />
    </Dialog>
  );
}
