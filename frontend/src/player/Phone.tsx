import { useLayoutEffect } from "preact/hooks";
import { CodeForm } from "./CodeForm";
import { JoinForm } from "./JoinForm";
import { Room } from "./Room";
import { Welcome } from "./Welcome";
import { arrive, whereabouts } from "./whereabouts";

/** A guest's page, from the street to their seat. */
export function Phone() {
  useLayoutEffect(() => {
    arrive();
    // A scanner may hand its link to a tab that is already open, which does not load the page again.
    window.addEventListener("hashchange", arrive);
    return () => window.removeEventListener("hashchange", arrive);
  }, []);

  const here = whereabouts.value;
  switch (here.at) {
    case "knocking":
      return <Welcome line="Finding the room…" />;
    case "street":
      return <CodeForm key={here.problem} problem={here.problem} />;
    case "door":
      return <JoinForm key={here.door.room} door={here.door} />;
    case "seat":
      return <Room key={here.seat.token} seat={here.seat} />;
  }
}
