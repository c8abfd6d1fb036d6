import { ChevronRight, Ellipsis, Eraser, Globe, Keyboard, Pencil, Printer, Share2, Tv } from "lucide-preact";
import { useState } from "preact/hooks";
import { Button } from "../../../host/controls/Button";
import { Menu } from "../../../host/controls/Menu";
import { ask } from "../../../host/controls/Question";
import { openDialog } from "../../../host/dialogs";
import { useDesktopEvents } from "../../../host/events";
import { printSheet } from "../../../host/library/printing";
import { steer } from "../../../host/outings";
import { useSession } from "../../../host/session";
import styles from "./console.module.css";
import { ShareDialog } from "./ShareDialog";
import { useSteering } from "./steering";
import { TvDialog } from "./TvDialog";

export function Bar({ onEdit }: { onEdit(): void }) {
  const session = useSession();
  const { id, view, post, send, hands } = useSteering();
  const [open, setOpen] = useState<"share" | "tv">();
  useDesktopEvents({ tv: () => setOpen("tv"), hostFromPhone: () => setOpen("share") });

  async function wipe(players: boolean) {
    const fate = players ? "The players are taken off the roster and signed out." : "The players stay.";
    const text = `Every team goes back to the start, and loses its progress, chat and log. ${fate}`;
    if (!(await ask({ title: "Wipe every team?", text, yes: "Wipe", danger: true }))) return;
    void send("wipe", {});
    if (players) void send("room.remove", { seats: post.roster.map(({ seat }) => seat) });
  }

  const action = (label: string, Icon: typeof Tv, run: () => unknown) => (
    <Button aria-label={label} title={label} onClick={run}>
      <Icon /> <span>{label}</span>
    </Button>
  );
  const more = [
    { label: "Shortcuts", icon: <Keyboard />, onChoose: openDialog("shortcuts") },
    { label: "Wipe every team", icon: <Eraser />, danger: true, onChoose: () => wipe(false) },
    { label: "Wipe every team and the players", icon: <Eraser />, danger: true, onChoose: () => wipe(true) },
  ];
  return (
    <header class={styles.bar}>
      {session.owner && (
        <Button look="bare" aria-label="Library" onClick={() => steer()}>
          <span>Library</span> <ChevronRight />
        </Button>
      )}
      <h1 dir="auto">{view.tv.name}</h1>
      {hands && action("Edit", Pencil, onEdit)}
      {action("Printables", Printer, () => printSheet(session, id))}
      {session.owner && action("TV", Tv, () => setOpen("tv"))}
      {session.owner && action("Share", Share2, () => setOpen("share"))}
      {session.owner && action("Outdoors", Globe, openDialog("outdoors"))}
      {hands && (
        <Menu label="More" items={more}>
          <Ellipsis />
        </Menu>
      )}
      {open === "share" && <ShareDialog id={id} onClose={() => setOpen(undefined)} />}
      {open === "tv" && <TvDialog onClose={() => setOpen(undefined)} />}
    </header>
  );
}
