import { useHosting } from "../../../../host/room/hosting";
import styles from "../../../../host/room/PlayerList.module.css";
import { Signal } from "../../../../host/room/Signal";
import { Portrait } from "../../../../ui/Portrait";
import type { MemberView } from "../../quiz.gen";
import type { Running } from "../running";

const mostListed = 30;

/** Players of a team game, with their phones' connections. Choosing one opens what can be done for them. */
export function Members({ quiz: { open }, members }: { quiz: Running; members: MemberView[] }) {
  const links = new Map(useHosting().desk.seats.map((link) => [link.seat, link]));
  return (
    <ul class={styles.list}>
      {members.slice(0, mostListed).map((member) => {
        const link = links.get(member.seat);
        return (
          <li key={member.seat}>
            <button type="button" onClick={() => open({ seat: member.seat })}>
              <Portrait of={member} size={30} />
              <span class={styles.who}>
                <b dir="auto">{member.name}</b>
                {link && <Signal link={link} />}
              </span>
            </button>
          </li>
        );
      })}
      {members.length > mostListed && <li class={styles.more}>and {members.length - mostListed} more</li>}
    </ul>
  );
}
