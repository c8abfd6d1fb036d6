import { useState } from "preact/hooks";
import { useSend } from "../../../connection/context";
import type { Commands, Jot, Notepad } from "../heist.gen";
import { isOwn, type Mark, markOf } from "./marks";

/** Reads and writes the boxes of a notepad. A mark shows at once, without waiting for the view that will hold it. */
export function usePencil({ columns }: Notepad) {
  const send = useSend<Commands>();
  const [jots, setJots] = useState<Jot[]>([]);

  function read(card: number, column: number): Mark | undefined {
    const saved = markOf(columns[column], card);
    const latest = jots.find((jot) => jot.card === card && jot.column === column);
    return latest && isOwn(saved) ? latest.mark : saved;
  }

  async function write(jot: Jot) {
    setJots((earlier) => [jot, ...earlier]);
    if (!(await send("jot", jot))) setJots((all) => all.filter((other) => other !== jot));
  }

  return { read, write };
}
