import { Laptop, Monitor } from "lucide-preact";
import type { Me } from "../../connection/protocol.gen";
import { Button } from "../controls/Button";
import { Row } from "../controls/Row";
import { closeDialog } from "../dialogs";
import { useFetched } from "../fetched";
import { useSession } from "../session";
import { useHosting } from "./hosting";
import styles from "./TvChoices.module.css";

/** The three ways to get the game on a TV. */
export function TvChoices() {
  const session = useSession();
  const { desk, setOnStage } = useHosting();
  const screens = useFetched<Me>("/api/me", session.desktop ? 2000 : undefined)[0]?.screens ?? 0;
  return (
    <div class={styles.choices}>
      <p>
        On a smart TV or in any browser, open <b>{desk.address}/tv</b> and enter this code:
      </p>
      <output aria-label="TV code">{desk.tvCode}</output>
      {session.owner && (
        <Row even>
          {screens > 1 && (
            <Button onClick={() => session.attempt("POST", "/api/desktop/tv").then(closeDialog)}>
              <Monitor /> Open the TV window
            </Button>
          )}
          <Button
            onClick={() => {
              closeDialog();
              setOnStage(true);
            }}
          >
            <Laptop /> Use this screen as the TV
          </Button>
        </Row>
      )}
    </div>
  );
}
