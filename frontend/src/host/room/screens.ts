import { useEffect, useRef, useState } from "preact/hooks";
import { useConnection } from "../../connection/context";
import { browserMemory, tabMemory } from "../../connection/memory";
import type { Desk, View } from "../../connection/protocol.gen";
import { ask } from "../controls/Question";
import { type Session, useSession } from "../session";

/** The room for which this screen is the TV. It outlasts the tab, or a restart would show a mirrored room the answers. */
const stageKey = "host.stage";
/** The room for which the host has said that nobody else can see this screen. */
const privateKey = "host.private";

/** Looks after where the TV is: in a window on another monitor, elsewhere, or on this very screen. */
export function useScreens(id: string, room: View, desk: Desk, candid = false) {
  const session = useSession();
  const connection = useConnection();
  const [onStage, setStage] = useState(session.owner && browserMemory.get(stageKey) === id);
  const harmless = candid || desk.rehearsal;

  useFullScreen(onStage);

  // The room counts this screen among its TVs, so that a host's phone does not warn that there is none.
  const online = connection.online.value;
  useEffect(() => {
    if (online && session.owner) connection.showing(onStage);
  }, [connection, session, online, onStage]);

  // The TV window opens by itself, once, on the way into a room.
  const wanted = useRef(!onStage && desk.tvs === 0);
  useEffect(() => {
    if (!wanted.current) return;
    void session.hasSecondScreen().then((second) => (second ? session.attempt("POST", "/api/desktop/tv") : undefined));
  }, [session]);

  async function setOnStage(on: boolean) {
    const text = "The control panel shows the answers. Anyone who can see this screen will see them.";
    if (
      !on &&
      !harmless &&
      room.stage === "playing" &&
      !(await ask({ title: "Show the control panel?", text, yes: "Show it", danger: true }))
    )
      return;
    browserMemory.set(stageKey, on ? id : undefined);
    setStage(on);
  }

  async function checkScreen(): Promise<boolean> {
    if (onStage || harmless || !session.owner || tabMemory.get(privateKey) === id) return true;
    // A TV window that shares this screen hides nothing from whoever is watching it.
    const sharing = desk.tvWindow && !(await session.hasSecondScreen());
    if (desk.tvs > (sharing ? 1 : 0)) return true;
    const useThis = await ask({
      title: "No other screen is showing the game",
      text: "This control panel shows the answers. If the room can see this screen, make it the TV, and run the game from the keyboard or your phone.",
      yes: "Use this screen as the TV",
      no: "Only I can see it",
    });
    if (useThis) await setOnStage(true);
    if (useThis === false) tabMemory.set(privateKey, id);
    return useThis !== undefined;
  }

  return { onStage, setOnStage, checkScreen };
}

export function useFullScreen(on: boolean): void {
  const session = useSession();
  useEffect(() => {
    if (!on) return;
    fillScreen(session, true);
    return () => fillScreen(session, false);
  }, [on, session]);
}

function fillScreen(session: Session, on: boolean): void {
  if (session.desktop) {
    void session.attempt("POST", "/api/desktop/fullscreen", { on });
  } else if (on) {
    // A browser refuses unless a click asked for it, and the stage works in a window too.
    document.documentElement.requestFullscreen?.().catch(() => undefined);
  } else if (document.fullscreenElement) {
    void document.exitFullscreen();
  }
}
