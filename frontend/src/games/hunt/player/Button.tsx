import type { ComponentProps } from "preact";
import { classes } from "../../../ui/classes";
import parts from "./parts.module.css";

export function Button({ main, ...rest }: Omit<ComponentProps<"button">, "class"> & { main?: boolean }) {
  return <button type="button" class={classes(parts.button, main && parts.main)} {...rest} />;
}
