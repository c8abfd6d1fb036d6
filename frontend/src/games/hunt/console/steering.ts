import { createContext } from "preact";
import { useContext, useEffect, useMemo } from "preact/hooks";
import { useSession } from "../../../host/session";
import { notify } from "../../../ui/notices";
import type { ConsoleView, Post, TeamRow } from "../hunt.gen";
import { Visitor } from "../visitor";

/** Keeps in touch with a hunt as its organiser, looking at one team. */
export function useOrganiser(path: string, side?: { value: string }): Visitor<ConsoleView> {
  const { token } = useSession();
  const visitor = useMemo(
    () =>
      new Visitor<ConsoleView>({
        path: `${path}/visit`,
        token,
        every: 2000,
        luggage: () => ({ side: side?.value }),
        onRefusal: (_, fault) => notify(fault.message),
      }),
    [path, token, side],
  );
  useEffect(() => () => visitor.close(), [visitor]);
  return visitor;
}

/** What every part of the console stands on. */
export interface Steering {
  id: string;
  view: ConsoleView;
  post: Post;
  /** The one that is being looked at. */
  team: TeamRow;
  visitor: Visitor<ConsoleView>;
  send: Visitor<ConsoleView>["send"];
  /** Unset for someone who may only watch. */
  hands: boolean;
}

export const SteeringContext = createContext<Steering | undefined>(undefined);

export function useSteering(): Steering {
  const steering = useContext(SteeringContext);
  if (!steering) throw new Error("This part needs a console around it.");
  return steering;
}
