import { DoorClosed, History, Info, Settings, Sparkles, Trash2, TriangleAlert, Wifi } from "lucide-preact";
import type { NetworkView } from "../../connection/protocol.gen";
import { type GameShelf, shelves } from "../../games/shelves";
import { classes } from "../../ui/classes";
import { Logo } from "../../ui/Logo";
import { expiring } from "../assistants/news";
import { openDialog } from "../dialogs";
import { useFetched } from "../fetched";
import styles from "./Sidebar.module.css";

const places = [
  ["history", History, "History"],
  ["assistants", Sparkles, "Assistants"],
  ["bin", Trash2, "Bin"],
] as const;

export type Place = "shelf" | (typeof places)[number][0];

interface Props {
  place: Place;
  /** The one that is shown, or was last. */
  shelf: GameShelf;
  onGo(place: Place, kind?: string): void;
}

export function Sidebar({ place, shelf, onGo }: Props) {
  const [network] = useFetched<NetworkView>("/api/network", 2000);
  return (
    <nav class={styles.sidebar}>
      <Logo />
      <div class={styles.places}>
        <button type="button" class={classes(styles.item, styles.library)} onClick={() => onGo("shelf")}>
          <DoorClosed /> Library
        </button>
        {shelves.map(({ kind, Icon, game }) => (
          <button
            key={kind}
            type="button"
            class={classes(styles.item, styles.shelf)}
            aria-current={place === "shelf" && kind === shelf.kind && "page"}
            onClick={() => onGo("shelf", kind)}
          >
            <Icon /> {game}
          </button>
        ))}
        {places.map(([name, Icon, label]) => (
          <button
            key={name}
            type="button"
            class={styles.item}
            aria-current={place === name && "page"}
            onClick={() => onGo(name)}
          >
            <Icon /> {label}
            {name === "assistants" && expiring.value > 0 && (
              <TriangleAlert class={styles.warning} role="img" aria-label="A key is about to expire" />
            )}
          </button>
        ))}
      </div>
      {network && (
        <button type="button" class={styles.network} title="Address and Wi-Fi" onClick={openDialog("network")}>
          {network.offline ? <TriangleAlert /> : <Wifi />}
          <b>{network.offline ? "Not on a network" : network.choice.wifi.name || "Guests join at"}</b>
          <small>{network.offline ? "Phones can’t join yet" : network.address}</small>
        </button>
      )}
      <button type="button" class={styles.item} onClick={openDialog("settings")}>
        <Settings /> Settings
      </button>
      <button type="button" class={classes(styles.item, styles.about)} onClick={openDialog("about")}>
        <Info /> About
      </button>
    </nav>
  );
}
