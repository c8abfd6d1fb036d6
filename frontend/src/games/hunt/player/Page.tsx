import "./page.css";
import { useCallback, useEffect, useState } from "preact/hooks";
import { browserMemory } from "../../../connection/memory";
import { onGesture, output } from "../../../sound/output";
import { keepAwake } from "../../../ui/awake";
import { Notice } from "../../../ui/Notice";
import { keepPage } from "./offline";
import { SignedIn } from "./SignedIn";
import { Trailhead } from "./Trailhead";

// The secret stays in the address, so that a bookmark or a second browser leads to the same hunt.
const secret = location.hash.slice(1) || (browserMemory.get("hunt.last") ?? "");
const memory = `hunt.${secret}`;
/** In the editor's desk test, the address has a token in the secret's place. */
const atDesk = location.pathname === "/hunt/desk";

/** A player's page, from the link to the treasure. */
export function Page() {
  const [token, setToken] = useState(atDesk ? secret : browserMemory.get(`${memory}.token`));
  useEffect(() => {
    if (atDesk) return;
    keepAwake(); // A phone that locks stops telling where it is.
    void keepPage();
  }, []);

  // Sound must be opened by a tap, and the one that sets the villain laughing may be on another phone.
  useEffect(() => onGesture(output), []);

  const changeToken = useCallback((next?: string) => {
    browserMemory.set(`${memory}.token`, next);
    browserMemory.set(`${memory}.visit`);
    if (next) browserMemory.set("hunt.last", secret);
    setToken(next);
  }, []);

  return (
    <>
      {token ? (
        <SignedIn key={token} token={token} memory={atDesk ? undefined : memory} onSignedOut={changeToken} />
      ) : (
        <Trailhead secret={secret} onToken={changeToken} />
      )}
      <Notice />
    </>
  );
}
