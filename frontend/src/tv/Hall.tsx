import type { ComponentChildren } from "preact";
import type { View } from "../connection/protocol.gen";
import { classes } from "../ui/classes";
import { Door } from "./Door";
import styles from "./Hall.module.css";
import surfaces from "./surfaces.module.css";
import { WifiCard } from "./WifiCard";

/** A screen that lets people in: the door on the left, and beside it a column for whatever else there is to say. */
export function Hall({ room, children }: { room: View; children: ComponentChildren }) {
  return (
    <>
      <Door room={room} />
      <div class={classes(styles.hall, surfaces.ground, surfaces.marquee)}>
        {children}
        <WifiCard room={room} />
      </div>
    </>
  );
}
