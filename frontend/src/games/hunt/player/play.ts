import { createContext } from "preact";
import { useContext, useState } from "preact/hooks";
import { browserMemory } from "../../../connection/memory";
import type { PhoneView } from "../hunt.gen";
import type { Phrases } from "../phrases/phrases";
import type { Visitor } from "../visitor";
import type { Locator } from "./locator";
import type { ToolName } from "./tools/tools";

/** What every screen of a player who has signed in stands on. */
export interface Play {
  view: PhoneView;
  say: Phrases;
  visitor: Visitor<PhoneView>;
  locator: Locator;
  /** Starts the keys of what this phone remembers. At a desk, it remembers nothing. */
  memory?: string;
  openTool(tool: ToolName): void;
}

export const PlayContext = createContext<Play | undefined>(undefined);

export function usePlay(): Play {
  const play = useContext(PlayContext);
  if (!play) throw new Error("This screen needs a hunt around it.");
  return play;
}

/** A number that outlasts a reload: how far this player has read, say. Each team has its own. */
export function useMark(name: string): [number, (mark: number) => void] {
  const { memory, view } = usePlay();
  const key = `${memory}.${view.team.id}.${name}`;
  const [marks, setMarks] = useState<Record<string, number>>({});
  return [
    marks[key] ?? Number((memory && browserMemory.get(key)) ?? 0),
    (next) => {
      if (memory) browserMemory.set(key, `${next}`);
      setMarks({ [key]: next });
    },
  ];
}
