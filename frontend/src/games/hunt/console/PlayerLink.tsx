import { useState } from "preact/hooks";
import { Button } from "../../../host/controls/Button";
import { CopyField } from "../../../host/controls/CopyField";
import { Row } from "../../../host/controls/Row";
import { Section } from "../../../host/controls/Section";
import { Tip } from "../../../host/controls/Tip";
import { openDialog } from "../../../host/dialogs";
import { useSession } from "../../../host/session";
import { Qr } from "../../../ui/Qr";
import { counted } from "../../../ui/words";
import type { ConsoleView, Post } from "../hunt.gen";
import type { Visitor } from "../visitor";
import { AdmissionDialog } from "./AdmissionDialog";
import styles from "./console.module.css";

const day = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

/** The players' one way in, and whom it lets in. */
export function PlayerLink({ visitor: { send }, post }: { visitor: Visitor<ConsoleView>; post: Post }) {
  const { owner, onlyWatching } = useSession();
  const [changing, setChanging] = useState(false);
  const { admission, closed } = post;
  const { on, open, limit, code, until } = admission;
  const terms = [
    open ? `Any name, up to ${counted(limit, "player")}` : "Names on the roster only",
    code && `game code “${code}”`,
    until && `until ${day.format(until)}`,
  ];
  return (
    <Section class={styles.card} title="Player link" aside={closed ? (on ? "Ended" : "Off") : "On"}>
      {closed ? (
        <p>Nobody can play until the link is on.</p>
      ) : (
        <>
          <Qr class={styles.code} code={post.qr} label="Scan to play" />
          <CopyField noun="link" label="Or send this" text={post.link} />
        </>
      )}
      <p class={styles.quiet}>{terms.filter(Boolean).join(" · ")}</p>
      {!onlyWatching && (
        <Row even>
          <Button
            look={closed ? "primary" : "plain"}
            onClick={() => send("room.admission", { ...admission, on: !!closed, until: on && closed ? 0 : until })}
          >
            Switch it {closed ? "on" : "off"}
          </Button>
          <Button onClick={() => setChanging(true)}>Who gets in…</Button>
        </Row>
      )}
      {!post.public && (
        <Tip tone="warn" title="It works on this Wi-Fi only">
          Phones there play by place codes, without location, camera or compass.{" "}
          {owner && <Button onClick={openDialog("outdoors")}>Go outdoors…</Button>}
        </Tip>
      )}
      {changing && <AdmissionDialog post={post} send={send} onClose={() => setChanging(false)} />}
    </Section>
  );
}
