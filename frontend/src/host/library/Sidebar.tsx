import { DoorClosed, Info, Trash2, TriangleAlert, Wifi } from "lucide-preact";
import type { NetworkView } from "../../connection/protocol.gen";
import { Logo } from "../../ui/Logo";
import { openDialog } from "../dialogs";
import { useFetched } from "../fetched";
import styles from "./Sidebar.module.css";

export type Place = "boards" | "bin";

export function Sidebar({ place, onGo }: { place: Place; onGo(place: Place): void }) {
  const [network] = useFetched<NetworkView>("/api/network", 2000);
  return (
    <nav class={styles.sidebar}>
      <Logo />
      <div class={styles.places}>
        <button
          type="button"
          class={styles.item}
          aria-current={place === "boards" && "page"}
          onClick={() => onGo("boards")}
        >
          <DoorClosed /> Library
        </button>
        <button type="button" class={styles.item} aria-current={place === "bin" && "page"} onClick={() => onGo("bin")}>
          <Trash2 /> Bin
        </button>
      </div>
      {network && (
        <button type="button" class={styles.network} title="Address and Wi-Fi" onClick={openDialog("network")}>
          {network.offline ? <TriangleAlert /> : <Wifi />}
          <b>{network.offline ? "Not on a network" : network.choice.wifi.name || "Guests join at"}</b>
          <small>{network.offline ? "Phones can’t join yet" : network.address}</small>
        </button>
      )}
      <button type="button" class={styles.item} onClick={openDialog("about")}>
        <Info /> About
      </button>
    </nav>
  );
}
