import { Check, TriangleAlert } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { Frame } from "../../tv/Frame";
import { counted } from "../../ui/words";
import { Button } from "../controls/Button";
import { Section } from "../controls/Section";
import { openDialog } from "../dialogs";
import { useHosting } from "./hosting";
import styles from "./TvPreview.module.css";

/** What the room sees, small, and whether any TV is showing it. */
export function TvPreview({ children }: { children: ComponentChildren }) {
  const { room, desk } = useHosting();
  const { tvs, rehearsal } = desk;
  const status = (
    <Button look="link" onClick={openDialog("tv")}>
      {rehearsal && tvs === 0 ? (
        "Connect a TV"
      ) : (
        <span class={tvs > 0 ? styles.on : styles.off}>
          {tvs > 0 ? <Check /> : <TriangleAlert />} {tvs > 0 ? `${counted(tvs, "TV")} connected` : "No TV connected"}
        </span>
      )}
    </Button>
  );
  return (
    <Section title="On the TV" aside={status}>
      <div class={styles.screen} aria-hidden="true">
        <Frame look={room.look}>{children}</Frame>
      </div>
    </Section>
  );
}
