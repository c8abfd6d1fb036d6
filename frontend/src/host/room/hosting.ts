import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Send } from "../../connection/context";
import type { Commands, Desk, View } from "../../connection/protocol.gen";

/** The room that this page is running, and what every game can do with it. */
export interface Hosting {
  id: string;
  room: View;
  desk: Desk;
  send: Send<Commands>;
  /** Whether this screen is the TV. It must then show nothing that the room may not see. */
  onStage: boolean;
  setOnStage(on: boolean): void;
  /** Resolves to whether the game may go on. With no TV it asks first, since this screen may be mirrored. */
  checkScreen(): Promise<boolean>;
  togglePause(): Promise<void>;
  undo?(): void;
  /** Goes back to the library. A co-host has none. */
  leave?(): void;
  /** Asks what the room is to play next. A co-host cannot, and nor can a rehearsal. */
  nextGame?(): void;
}

export const HostingContext = createContext<Hosting | undefined>(undefined);

export function useHosting(): Hosting {
  const hosting = useContext(HostingContext);
  if (!hosting) throw new Error("This screen needs a room around it.");
  return hosting;
}
