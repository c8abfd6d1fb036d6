import { QrCode } from "lucide-preact";
import { useState } from "preact/hooks";
import { Button } from "../../../host/controls/Button";
import { Dialog } from "../../../host/controls/Dialog";
import { Tip } from "../../../host/controls/Tip";
import { Qr } from "../../../ui/Qr";
import { counted } from "../../../ui/words";
import styles from "./console.module.css";
import { useSteering } from "./steering";

/** What keeps the players from playing. */
export function Alerts({ onEdit }: { onEdit(): void }) {
  const { view, post, visitor, send, hands } = useSteering();
  const [showing, setShowing] = useState(false);
  const waiting = visitor.waiting.value.length;
  const done = hands && (
    <Button big look="primary" onClick={() => send("room.announced", {}).then(() => setShowing(false))}>
      Everyone has the new link
    </Button>
  );
  return (
    <div class={styles.alerts}>
      {visitor.trouble.value && (
        <Tip tone="bad" title="No connection to Parlor">
          This is how things last stood. {waiting > 0 && `${counted(waiting, "command")} will be sent once it is back.`}
        </Tip>
      )}
      {post.moved && (
        <Tip tone="bad" title="Parlor’s address has changed">
          The link that the players were given starts with {post.moved}. Their progress is kept, and the station cards
          still work. <Button onClick={() => setShowing(true)}>Show the QR to rejoin</Button>
        </Tip>
      )}
      {view.unready && (
        <Tip tone="warn" title="This hunt has problems, so no team can start it">
          {hands && <Button onClick={onEdit}>See them in the editor</Button>}
        </Tip>
      )}
      {hands && !view.unready && post.closed && post.roster.length === 0 && (
        <Tip tone="good" title="Before the players come">
          Under Edit, move the trail to where you will play. Print the printables, and hide them as their checklist
          says. Then switch the player link on.
        </Tip>
      )}
      {showing && (
        <Dialog title="Scan to rejoin" icon={<QrCode />} footer={done} onClose={() => setShowing(false)}>
          <Qr class={styles.large} code={post.qr} label="Scan to rejoin" />
          <p>A player who gives the same name is back in their team. Or send them this: {post.link}</p>
        </Dialog>
      )}
    </div>
  );
}
