import { Hourglass } from "lucide-preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { ConnectionContext, useNewConnection } from "../connection/context";
import { lookName } from "../ui/look";
import { inform } from "../ui/notices";
import { ConnectionBar } from "./ConnectionBar";
import { Farewell } from "./Farewell";
import { Placard } from "./Placard";
import styles from "./Seated.module.css";
import { keepSeat, type Seat } from "./seat";
import { Table } from "./Table";

/** One connection to the room, and whatever it brings. */
export function Seated({ seat, onRetake }: { seat: Seat; onRetake(): void }) {
  const connection = useNewConnection(seat.token);
  const room = connection.view.value;
  const farewell = connection.farewell.value;

  // The host may rename a player, and a new tab should offer the name that is on the TV.
  const { name, portrait } = room?.me ?? {};
  useEffect(() => {
    if (name && portrait) keepSeat({ ...seat, name, portrait });
  }, [seat, name, portrait]);

  const { number, text } = room?.notice ?? {};
  useEffect(() => {
    if (number && text) inform(text, 10_000);
  }, [number, text]);

  const look = lookName(room?.look);
  useLayoutEffect(() => {
    const page = document.documentElement;
    page.setAttribute("data-look", look);
    // The buzzer's word must not wait for its type. Without the font, it is still there in another.
    document.fonts.load(`900 1em ${getComputedStyle(page).getPropertyValue("--font-headline")}`).catch(() => {});
    return () => page.removeAttribute("data-look");
  }, [look]);

  return (
    <ConnectionContext.Provider value={connection}>
      <div class={styles.seated}>
        <ConnectionBar />
        <main class={styles.screen}>
          {farewell && farewell !== "idle" ? (
            <Farewell why={farewell} seat={seat} onRetake={onRetake} />
          ) : room ? (
            <Table room={room} />
          ) : (
            <Placard
              icon={Hourglass}
              title="Finding your seat"
              line={connection.problem.value ?? "If this takes long, check that you are on the host’s Wi-Fi."}
            />
          )}
        </main>
      </div>
    </ConnectionContext.Provider>
  );
}
