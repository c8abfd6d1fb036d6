import {
  Archive,
  Settings as Cog,
  EthernetPort,
  FolderOpen,
  Globe,
  ScrollText,
  SquareTerminal,
  Wifi,
} from "lucide-preact";
import { useState } from "preact/hooks";
import type { Backups, Folder, NetworkView, PortChoice, Settings, Terminals } from "../../connection/protocol.gen";
import { Button } from "../controls/Button";
import { Dialog } from "../controls/Dialog";
import { Section } from "../controls/Section";
import { closeDialog, openDialog } from "../dialogs";
import { useFetched } from "../fetched";
import { ago } from "../library/ago";
import type { State as Outdoors } from "../outdoors/outdoors.gen";
import { useSession } from "../session";
import { AskText } from "./AskText";
import { backingUp, backUp, moveData } from "./changes";
import { Devices } from "./Devices";
import { Item } from "./Item";

/** The settings of the whole app. Each takes effect at once. */
export function SettingsDialog() {
  const session = useSession();
  const [settings, refresh] = useFetched<Settings>("/api/settings");
  const [network, refreshNetwork] = useFetched<NetworkView>("/api/network", 2000);
  const [backups] = useFetched<Backups>("/api/backups");
  const [terminals] = useFetched<Terminals>("/api/terminals");
  const [outdoors] = useFetched<Outdoors>("/api/outdoors");
  const [asking, setAsking] = useState<"port" | "folder">();
  if (!settings || !network || !backups || !terminals) return null;
  const [last] = backups.automatic;
  const reveal = (label: string, query = "") =>
    session.desktop && (
      <Button aria-label={label} onClick={() => session.attempt("POST", `/api/desktop/reveal${query}`)}>
        Show
      </Button>
    );

  async function setPort(text: string) {
    const choice: PortChoice = { port: /^\d{1,9}$/.test(text) ? Number(text) : 0 };
    await session.call("PUT", "/api/settings/port", choice);
    await Promise.all([refresh(), refreshNetwork()]);
  }

  async function pickFolder() {
    if (!session.desktop) return setAsking("folder");
    const folder = await session.attempt<Folder>("POST", "/api/desktop/folder");
    if (folder?.path) await moveData(session, folder);
  }

  return (
    <>
      <Dialog title="Settings" icon={<Cog />} width={640} onClose={closeDialog}>
        <Section title="Network">
          <ul>
            <Item icon={<Wifi />} title="Address and Wi-Fi" detail={`Guests join at ${network.address}`}>
              <Button aria-label="Change the address" onClick={openDialog("network")}>
                Change…
              </Button>
            </Item>
            <Item
              icon={<EthernetPort />}
              title="Port"
              detail={`${settings.port}${settings.fixedPort ? ", fixed when Parlor was started" : ""}`}
            >
              <Button aria-label="Change the port" disabled={settings.fixedPort} onClick={() => setAsking("port")}>
                Change…
              </Button>
            </Item>
            <Item
              icon={<Globe />}
              title="Outdoors"
              detail={outdoors?.public ?? "Off. For phones that are not on this network."}
            >
              <Button aria-label="Go outdoors" onClick={openDialog("outdoors")}>
                Change…
              </Button>
            </Item>
            <Item icon={<SquareTerminal />} title="Terminals" detail={terminals.command ?? "Off. For Heist over SSH."}>
              <Button aria-label="Set up terminals" onClick={openDialog("terminals")}>
                Change…
              </Button>
            </Item>
          </ul>
        </Section>
        <Section title="Your boards and games">
          <ul>
            <Item
              icon={<Archive />}
              title="Backups"
              detail={`${last ? `Last automatic one: ${ago(last.madeAt)}.` : "One is made each day."} Keep a copy on another drive too.`}
            >
              <Button disabled={backingUp.value} onClick={() => backUp(session)}>
                {backingUp.value ? "Backing up…" : "Back up everything…"}
              </Button>
              <Button onClick={openDialog("restore")}>Restore…</Button>
            </Item>
            <Item icon={<FolderOpen />} title="Data folder" detail={settings.folder}>
              {reveal("Show the data folder")}
              <Button disabled={settings.playing} onClick={pickFolder}>
                {settings.playing ? "Move after the game" : "Move…"}
              </Button>
            </Item>
            <Item icon={<ScrollText />} title="Log" detail={settings.log}>
              {reveal("Show the log", "?log")}
            </Item>
          </ul>
        </Section>
        <Devices />
      </Dialog>
      {asking === "port" && (
        <AskText
          title="Change the port"
          label="Port"
          hint="Phones and TVs that are connected stay so until you quit. After that, a TV needs the new address and a new code."
          initial={`${settings.port}`}
          yes="Use this port"
          onAnswer={setPort}
          onClose={() => setAsking(undefined)}
        />
      )}
      {asking === "folder" && (
        <AskText
          title="Move your data"
          label="Folder"
          hint="Give the whole path of a folder on the computer that runs Parlor."
          yes="Go on"
          onAnswer={(path) => void moveData(session, { path })}
          onClose={() => setAsking(undefined)}
        />
      )}
    </>
  );
}
