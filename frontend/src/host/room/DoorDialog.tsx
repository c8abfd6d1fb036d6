import { DoorOpen } from "lucide-preact";
import { useState } from "preact/hooks";
import { counted } from "../../ui/words";
import { Button } from "../controls/Button";
import { Dialog } from "../controls/Dialog";
import { Option } from "../controls/Option";
import { Section } from "../controls/Section";
import { Select } from "../controls/Select";
import { closeDialog, openDialog } from "../dialogs";
import { useSession } from "../session";
import { useHosting } from "./hosting";

/** Who may join, and the way out of a flood of joins. */
export function DoorDialog() {
  const { room, desk, send } = useHosting();
  const { owner } = useSession();
  const door = { locked: room.locked ?? false, approve: desk.approve };
  const [first, setFirst] = useState("");
  // A box that was ticked in vain must lose its tick.
  const [, redraw] = useState({});
  const from = desk.seats.findIndex(({ seat }) => seat === first);
  const flood = from < 0 ? [] : desk.seats.slice(from).map(({ seat }) => seat);
  const players = [
    { value: "", label: "Choose the first one to go…" },
    ...desk.seats.map(({ seat, name }, at) => ({ value: seat, label: `${at + 1}. ${name}` })),
  ];

  async function clear() {
    // The door is shut first, or the flood would just go on.
    await send("room.door", { ...door, approve: true });
    if (await send("room.remove", { seats: flood })) setFirst("");
  }

  return (
    <Dialog title="Who can join" icon={<DoorOpen />} onClose={closeDialog}>
      <Option
        label="Ask me before anyone joins"
        hint="Newcomers wait until you let them in."
        checked={door.approve}
        onChange={(approve) => send("room.door", { ...door, approve })}
      />
      <Option
        label="Lock the room"
        hint="Nobody new can join. Players who are in can always come back."
        checked={door.locked}
        onChange={(locked) => send("room.door", { ...door, locked })}
      />
      <Option
        label="Let guests join over the internet"
        hint="For a Wi-Fi that keeps phones from this computer, as a pub’s may. The QR then leads to Parlor’s public address."
        checked={desk.outdoors ?? false}
        onChange={(on) => send("room.outdoors", { on }).then(() => redraw({}))}
      />
      {owner && <Button onClick={openDialog("outdoors")}>Go outdoors…</Button>}
      <Section title="Clear a flood of joins">
        <p>Remove everyone who joined from this player on. Newcomers then need your approval.</p>
        <Select label="The first player to remove" options={players} value={first} onValue={setFirst} />
        {flood.length > 0 && (
          <Button look="danger" onClick={clear}>
            Remove {counted(flood.length, "player")}
          </Button>
        )}
      </Section>
    </Dialog>
  );
}
