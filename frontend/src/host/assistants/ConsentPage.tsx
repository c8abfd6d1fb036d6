import { useEffect, useState } from "preact/hooks";
import { messageOf, Refusal, request } from "../../connection/api";
import { browserMemory } from "../../connection/memory";
import type { Me } from "../../connection/protocol.gen";
import { Button } from "../controls/Button";
import { Row } from "../controls/Row";
import { Doormat } from "../entrance/Doormat";
import type { Awaiting, Consent, Consenting } from "./assistants.gen";
import { Terms } from "./Terms";

const askEvery = 700;

const hear = (body: Awaiting) => request<Consent>("POST", "/api/consents", { body });

/** The page that an app opens. It waits for the owner, who may be at this very browser, and then goes back. */
export function ConsentPage({ secret }: { secret: string }) {
  const token = browserMemory.get("host.owner");
  const [consent, setConsent] = useState<Consent>();
  const [problem, setProblem] = useState<string>();
  const [owner, setOwner] = useState(token ? undefined : false);
  const [giveUp, setGiveUp] = useState(false);
  useEffect(() => {
    if (!token) return;
    request<Me>("GET", "/api/me", { token }).then(
      ({ rank }) => setOwner(rank === "owner"),
      () => setOwner(false),
    );
  }, [token]);

  const next = consent?.next;
  useEffect(() => {
    if (next) return location.replace(next);
    let timer = window.setTimeout(ask);
    async function ask() {
      try {
        setConsent(await hear({ secret, giveUp }));
      } catch (error) {
        if (!(error instanceof Refusal && error.code === "offline")) return setProblem(messageOf(error));
      }
      if (timer) timer = window.setTimeout(ask, askEvery);
    }
    return () => {
      clearTimeout(timer);
      timer = 0;
    };
  }, [secret, giveUp, next]);

  function allow({ id, number }: Consent) {
    const body: Consenting = { allow: true, number };
    // A second press is refused, and whatever became of the first is heard by asking.
    request("PUT", `/api/consents/${id}`, { token, body }).catch(() => undefined);
  }

  if (next) {
    return (
      <Doormat title="Back to the app">
        <p>You can close this page.</p>
        <a href={next}>Open the app</a>
      </Doormat>
    );
  }
  if (problem) {
    return (
      <Doormat title="Nothing to connect">
        <p>{problem}</p>
      </Doormat>
    );
  }
  if (!consent || owner === undefined) return null;
  return (
    <Doormat title="Connect this app?">
      <Terms app={consent} />
      {!owner && (
        <>
          <p>In Parlor’s library, press “Answer…” and type this number.</p>
          <output aria-label="Pairing number">{consent.number}</output>
        </>
      )}
      <Row>
        <Button big onClick={() => setGiveUp(true)}>
          {owner ? "Refuse" : "Cancel"}
        </Button>
        {owner && (
          <Button big look="primary" onClick={() => allow(consent)}>
            Allow
          </Button>
        )}
      </Row>
    </Doormat>
  );
}
