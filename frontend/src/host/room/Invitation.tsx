import type { ComponentChildren } from "preact";
import { Qr } from "../../ui/Qr";
import { Button } from "../controls/Button";
import { Row } from "../controls/Row";
import { Tip } from "../controls/Tip";
import { openDialog } from "../dialogs";
import { useSession } from "../session";
import { Checklist } from "./Checklist";
import { useHosting } from "./hosting";
import styles from "./Invitation.module.css";

/** How guests get in, and what to try when they cannot. Its children are a game's further ways in. */
export function Invitation({ children }: { children?: ComponentChildren }) {
  const { room, desk } = useHosting();
  const { owner } = useSession();
  if (!room.invite) return null;
  return (
    <>
      {desk.rehearsal && (
        <Tip tone="good" title="This is a rehearsal">
          Three simulated players play as guests would. Join with your own phone to see what guests will see.
        </Tip>
      )}
      <section
        class={styles.invitation}
        data-roomy={room.stage === "lobby" && !desk.rehearsal && !desk.offline && !desk.unreached}
        data-shared={Boolean(children)}
        aria-label="How to join"
      >
        <Qr code={room.invite.qr} label="Scan to join" />
        <div>
          <h2>Scan to join</h2>
          <p>or type this in a browser</p>
          <b>{room.invite.address}</b>
          <p>with the room code</p>
          <b class={styles.code}>{room.code}</b>
        </div>
      </section>
      {children}
      <Row even>
        {owner && <Button onClick={openDialog("network")}>Address and Wi-Fi</Button>}
        <Button onClick={openDialog("checklist")}>Can’t connect?</Button>
      </Row>
      {desk.offline ? (
        <Tip tone="bad" title="No phone can reach this computer">
          Connect it to the same Wi-Fi as the phones. The code changes by itself when you do.
        </Tip>
      ) : (
        desk.unreached && (
          <Tip tone="warn" title="No phone has got through yet">
            <Checklist />
          </Tip>
        )
      )}
    </>
  );
}
