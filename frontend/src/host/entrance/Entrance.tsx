import { useLayoutEffect, useState } from "preact/hooks";
import { messageOf } from "../../connection/api";
import { App } from "../App";
import { useWindowEvent } from "../events";
import { type Session, SessionContext } from "../session";
import { Doormat } from "./Doormat";
import { signIn } from "./signIn";

/** Lets the host in, or says how to get in. */
export function Entrance() {
  const [session, setSession] = useState<Session>();
  const [number, setNumber] = useState<string>();
  const [problem, setProblem] = useState<string>();
  useLayoutEffect(() => {
    signIn(setNumber).then(setSession, (error: unknown) => setProblem(messageOf(error)));
  }, []);
  // A new link, opened in this tab, changes only the fragment.
  useWindowEvent("hashchange", () => location.reload());

  if (session) {
    return (
      <SessionContext.Provider value={session}>
        <App />
      </SessionContext.Provider>
    );
  }
  if (problem) {
    return (
      <Doormat title="This page is for the host">
        <p>{problem}</p>
        <p>
          To host from this device, choose “Host from phone” in a game on the computer that runs Parlor, or open the
          link that <code>parlor serve</code> prints when it starts.
        </p>
        <p>If you were invited to a hunt, ask its owner for a new invitation.</p>
        <a href="/">I’m here to play</a>
      </Doormat>
    );
  }
  if (!number) return null;
  return (
    <Doormat title="Nearly there">
      <p>Type this number on the computer that runs Parlor.</p>
      <output aria-label="Pairing number">{number}</output>
    </Doormat>
  );
}
