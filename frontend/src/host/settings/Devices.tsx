import { Laptop, MapPinned, Smartphone, Tv } from "lucide-preact";
import type { PairedDevice } from "../../connection/protocol.gen";
import { Button } from "../controls/Button";
import { ask } from "../controls/Question";
import { Section } from "../controls/Section";
import { useFetched } from "../fetched";
import { ago } from "../library/ago";
import { useSession } from "../session";
import { Item } from "./Item";

function roleOf({ rank, game, name }: PairedDevice) {
  if (rank === "tv") return { icon: <Tv />, role: "TV" };
  if (rank === "cohost") return { icon: <Smartphone />, role: game ? `Co-host of “${game}”` : "Co-host" };
  if (name) return { icon: <MapPinned />, role: `${name}, who may ${rank === "editor" ? "edit" : "watch"} “${game}”` };
  return { icon: <Laptop />, role: "Host" };
}

/** The TVs, co-hosts' phones and hosts' browsers that have been let in. */
export function Devices() {
  const session = useSession();
  const [devices, refresh] = useFetched<PairedDevice[]>("/api/devices", 3000);

  async function revoke(device: PairedDevice) {
    const text = `${device.label || "It"} is signed out at once, and has to be paired again to get back in.`;
    if (!(await ask({ title: "Revoke this device?", text, yes: "Revoke", danger: true }))) return;
    await session.attempt("DELETE", `/api/devices/${device.id}`);
    await refresh();
  }

  return (
    <Section title="Paired devices">
      {devices?.length === 0 && <p>None yet. A smart TV, or a phone that you host from, is listed here.</p>}
      <ul>
        {devices?.map((device) => {
          const { icon, role } = roleOf(device);
          const now = device.own ? "this one" : device.present && "connected now";
          const facts = [device.label, device.address, `paired ${ago(device.pairedAt)}`, now];
          return (
            <Item key={device.id} icon={icon} title={role} detail={facts.filter(Boolean).join(" · ")}>
              {!device.own && <Button onClick={() => revoke(device)}>Revoke</Button>}
            </Item>
          );
        })}
      </ul>
    </Section>
  );
}
