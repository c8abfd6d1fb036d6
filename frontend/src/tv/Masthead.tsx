import type { ComponentChildren } from "preact";
import type { View } from "../connection/protocol.gen";
import { classes } from "../ui/classes";
import { Logo } from "../ui/Logo";
import { Fit } from "./Fit";
import styles from "./Masthead.module.css";
import surfaces from "./surfaces.module.css";

interface Props {
  room: View;
  title: string;
  badge?: string;
  /** Stands in place of the title. */
  children?: ComponentChildren;
}

/** The top of the stage: where the game is, and how a latecomer gets in. */
export function Masthead({ room, title, badge, children }: Props) {
  return (
    <header class={styles.header}>
      <div class={classes(styles.brand, surfaces.plaque)}>
        <Logo />
      </div>
      {children || (
        <h1 class={classes(styles.sign, surfaces.plaque)}>
          <Fit class={styles.title}>{title}</Fit> {badge && <b class={styles.badge}>{badge}</b>}
        </h1>
      )}
      {room.replay && (
        <div class={classes(styles.note, surfaces.plaque)}>
          <Fit as="p" class={styles.join}>
            {room.clock.paused ? "Paused" : `${room.clock.speed ?? 1}× speed`}
          </Fit>{" "}
          <b class={styles.code}>Replay</b>
        </div>
      )}
      {room.invite && (
        <div class={classes(styles.note, surfaces.plaque)}>
          <Fit as="p" class={styles.join}>
            {room.locked ? "Rejoin" : "Join"} at {room.invite.address}
          </Fit>{" "}
          <b class={styles.code}>{room.code}</b>
        </div>
      )}
    </header>
  );
}
