import { MapPinned } from "lucide-preact";
import type { Underway } from "../../connection/protocol.gen";
import { Button } from "../controls/Button";
import { useFetched } from "../fetched";
import { steer } from "../outings";
import styles from "./ResumeBanner.module.css";

/** The hunts that have teams out, or whose players have lost their link. */
export function UnfinishedHunts() {
  const [hunts] = useFetched<Underway[]>("/api/hunts", 5000);
  return (
    <>
      {hunts?.map(({ document, title, line, moved }) => (
        <section key={document} class={styles.banner} data-theme="night" aria-label={`Hunt under way: ${title}`}>
          <div>
            <b>{moved ? "Parlor’s address has changed" : "Under way"}</b>
            <h2 dir="auto">{title}</h2>
            <p>{moved ? "The players need the new link." : line}</p>
          </div>
          <Button big look="primary" onClick={() => steer(document)}>
            <MapPinned /> Open the console
          </Button>
        </section>
      ))}
    </>
  );
}
