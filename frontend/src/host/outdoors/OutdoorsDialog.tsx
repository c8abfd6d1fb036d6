import { Globe } from "lucide-preact";
import { useState } from "preact/hooks";
import { Button } from "../controls/Button";
import { Dialog } from "../controls/Dialog";
import { Field } from "../controls/Field";
import { Option } from "../controls/Option";
import { ask } from "../controls/Question";
import { Row } from "../controls/Row";
import { Tip } from "../controls/Tip";
import { closeDialog } from "../dialogs";
import { useFetched } from "../fetched";
import { useSession } from "../session";
import { Installing } from "./Installing";
import type { Choice, State } from "./outdoors.gen";
import { Progress } from "./Progress";

const route = "/api/outdoors";

const ways = [
  [
    "cloudflared",
    "A quick tunnel (cloudflared)",
    "No account. Its address is new at each start, so print the link last.",
  ],
  ["tailscale", "Tailscale Funnel", "Needs a free account. Its address stays the same."],
  ["address", "An address of my own", "For a proxy or a tunnel that you run yourself."],
] as const;

/** Gives Parlor an address that phones can reach from anywhere. */
export function OutdoorsDialog() {
  const session = useSession();
  const [state, refresh] = useFetched<State>(route, 1000);
  const [way, setWay] = useState<Choice["way"]>("cloudflared");
  const [own, setOwn] = useState({ address: "", port: "7170", proxy: "127.0.0.1" });
  if (!state) return null;
  const off = state.stage === "off";
  const missing = way !== "address" && !state.installed.includes(way);
  const choose = (choice: Choice) => session.attempt("PUT", route, choice).then(refresh);
  const start = () =>
    off && !missing && choose({ way, ...own, port: /^\d{1,9}$/.test(own.port) ? Number(own.port) : -1 });

  async function stop() {
    const text = "Phones that are not on this network lose Parlor at once. Their progress is kept.";
    if (await ask({ title: "Go back indoors?", text, yes: "Go back indoors", danger: true })) await choose({ way: "" });
  }

  const field = (name: keyof typeof own, label: string, placeholder?: string) => (
    <Field
      label={label}
      placeholder={placeholder}
      value={own[name]}
      onValue={(text) => setOwn({ ...own, [name]: text })}
    />
  );
  const footer = off ? (
    <Button big look="primary" type="submit" disabled={missing}>
      Go outdoors
    </Button>
  ) : (
    <>
      {state.choice.way !== "domain" && (
        <Button big onClick={stop}>
          Go back indoors
        </Button>
      )}
      <Button big look="primary" onClick={closeDialog}>
        Done
      </Button>
    </>
  );
  return (
    <Dialog
      title="Go outdoors"
      subtitle="An HTTPS address, so that phones can play anywhere, with location, camera and compass"
      icon={<Globe />}
      width={620}
      footer={footer}
      onClose={closeDialog}
      onSubmit={start}
    >
      {off ? (
        <>
          {state.trouble && <Tip tone="bad">{state.trouble}</Tip>}
          {ways.map(([name, label, hint]) => (
            <Option
              key={name}
              group="way"
              label={label}
              hint={hint}
              checked={way === name}
              onChange={() => setWay(name)}
            />
          ))}
          {way === "address" ? (
            <>
              {field("address", "Public address", "https://hunt.example.org")}
              <Row even>
                {field("port", "It leads to this port")}
                {field("proxy", "From the proxy at this IP address")}
              </Row>
            </>
          ) : (
            missing && <Installing way={way} system={state.system} />
          )}
        </>
      ) : (
        <Progress state={state} />
      )}
      <Tip tone="warn" title="This computer must stay on">
        The game runs here. Leave it plugged in and online, with its lid open and Parlor running.
      </Tip>
      <p>
        From outside, only those with a link or an invitation get anything, and only the games that you open to them.
      </p>
    </Dialog>
  );
}
