import { Monitor, Tv } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { Button } from "../../../host/controls/Button";
import { Dialog } from "../../../host/controls/Dialog";
import { useSession } from "../../../host/session";
import { counted } from "../../../ui/words";
import styles from "./console.module.css";
import { useSteering } from "./steering";

/** Opening it gives the TVs to this hunt. */
export function TvDialog({ onClose }: { onClose(): void }) {
  const session = useSession();
  const { id, post } = useSteering();
  useEffect(() => void session.attempt("POST", `/api/hunts/${id}/tv`), [session, id]);
  return (
    <Dialog
      title="The teams on the TV"
      subtitle={
        post.tvs > 0 ? `${counted(post.tvs, "screen is", "screens are")} showing them` : "It gives no station away"
      }
      icon={<Tv />}
      onClose={onClose}
    >
      <p>
        On a smart TV or in any browser, open <b>{post.address}/tv</b> and enter this code:
      </p>
      <output class={styles.pairing} aria-label="TV code">
        {post.tvCode}
      </output>
      {session.desktop && (
        <Button onClick={() => session.attempt("POST", "/api/desktop/tv").then(onClose)}>
          <Monitor /> Open the TV window
        </Button>
      )}
    </Dialog>
  );
}
