import { Wifi } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Choice, NetworkView } from "../connection/protocol.gen";
import { Button } from "./controls/Button";
import { Dialog } from "./controls/Dialog";
import { Field } from "./controls/Field";
import { Option } from "./controls/Option";
import { Row } from "./controls/Row";
import { Section } from "./controls/Section";
import { Tip } from "./controls/Tip";
import { closeDialog } from "./dialogs";
import { useFetched } from "./fetched";
import { useSession } from "./session";

/** Which of this computer's addresses guests are given, and the Wi-Fi that they should join. */
export function NetworkDialog() {
  const session = useSession();
  const [network] = useFetched<NetworkView>("/api/network", 2000);
  const [edited, setChoice] = useState<Choice>();
  if (!network) return null;
  const choice = edited ?? network.choice;
  const { wifi } = choice;
  const address = network.candidates.find((candidate) => candidate.address === choice.address)?.address ?? "";
  const choose = (chosen: string) => () => setChoice({ ...choice, address: chosen });

  async function save() {
    if (await session.attempt("PUT", "/api/network", { ...choice, address })) closeDialog();
  }

  const footer = (
    <Button big look="primary" type="submit">
      Save
    </Button>
  );
  return (
    <Dialog title="Address and Wi-Fi" icon={<Wifi />} width={540} footer={footer} onClose={closeDialog} onSubmit={save}>
      <Section title="The address that guests are given" aside={network.address}>
        {network.offline && (
          <Tip tone="bad" title="No phone can reach this address">
            Connect this computer to the same Wi-Fi as the phones. It needs no internet.
          </Tip>
        )}
        {network.candidates.length > 0 ? (
          <Option
            group="address"
            label="Automatic"
            hint={`Follows the network. Now ${network.candidates[0]?.address}.`}
            checked={address === ""}
            onChange={choose("")}
          />
        ) : (
          !network.offline && <p>It was fixed when Parlor was started.</p>
        )}
        {network.candidates.map((candidate) => (
          <Option
            key={candidate.address}
            group="address"
            label={candidate.address}
            hint={
              candidate.likely ? candidate.interface : `${candidate.interface}: probably a VPN or a virtual network`
            }
            checked={address === candidate.address}
            onChange={choose(candidate.address)}
          />
        ))}
      </Section>
      <Section title="A QR code for your Wi-Fi" aside="Optional">
        <p>Give its name, and the TV shows a second code that joins it. Anyone who sees that code gets the password.</p>
        <Row even>
          <Field
            label="Wi-Fi name"
            value={wifi.name}
            onValue={(name) => setChoice({ ...choice, wifi: { ...wifi, name } })}
          />
          <Field
            label="Wi-Fi password"
            value={wifi.password}
            onValue={(password) => setChoice({ ...choice, wifi: { ...wifi, password } })}
          />
        </Row>
      </Section>
    </Dialog>
  );
}
