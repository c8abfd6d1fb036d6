import { Tip } from "../controls/Tip";
import type { State } from "./outdoors.gen";
import styles from "./outdoors.module.css";

/** How far a way outdoors has been opened. */
export function Progress({ state: { stage, public: address, trouble, said } }: { state: State }) {
  if (stage === "reached") {
    return (
      <>
        <Tip tone="good" title="It works">
          Parlor called {address}, and the call came back to it.
        </Tip>
        {address?.startsWith("http:") && (
          <Tip tone="warn">This address has no HTTPS, so phones will allow no location, camera or compass.</Tip>
        )}
      </>
    );
  }
  return (
    <>
      <Tip tone={trouble ? "bad" : "good"} title={stage === "starting" ? "Starting…" : "Checking the address…"}>
        {trouble ? `${trouble} Parlor keeps trying.` : "This can take a minute."}
      </Tip>
      {stage === "checking" && trouble && (
        <p>Some routers do not lead back in from inside. Try the link on a phone that is off the Wi-Fi.</p>
      )}
      {said && <pre class={styles.terminal}>{said}</pre>}
    </>
  );
}
