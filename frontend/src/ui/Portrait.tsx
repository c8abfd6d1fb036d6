import { classes } from "./classes";
import styles from "./Portrait.module.css";

const pictures = import.meta.glob<string>("./portraits/*.svg", { eager: true, query: "?url", import: "default" });

/** Which of the six player colours each animal sits in front of. */
const backdrops: Record<string, number> = {
  fox: 1,
  owl: 2,
  cat: 3,
  rabbit: 4,
  bear: 5,
  frog: 6,
  penguin: 2,
  pig: 5,
  panda: 6,
  mouse: 1,
  lion: 2,
  robot: 3,
  dog: 5,
  duck: 4,
};

/** The colour behind a player's animal, as CSS. */
export function colourOf({ portrait }: { portrait: string }): string {
  return `var(--p${backdrops[portrait] ?? 1})`;
}

interface Props {
  of: { portrait: string };
  /** In pixels. Without it, the class gives the size. */
  size?: number;
  class?: string;
}

/** A player's animal in its arch. It is decoration: their name is always beside it. */
export function Portrait({ of: { portrait }, size, class: extra }: Props) {
  return (
    <img
      class={classes(styles.portrait, extra)}
      src={pictures[`./portraits/${portrait}.svg`]}
      alt=""
      width={size}
      height={size}
      draggable={false}
      style={{ backgroundColor: colourOf({ portrait }) }}
    />
  );
}
