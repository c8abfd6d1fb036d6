import type { View } from "../connection/protocol.gen";

/** As the server names it: Classic is empty or absent. */
export type Look = View["look"];

/** The value of `data-look` that puts a look on an element and all that is in it. */
export function lookName(look: Look): string {
  return look || "classic";
}

export const looks = [
  ["", "Classic"],
  ["circus", "Circus"],
  ["conspiracy", "Conspiracy"],
] as const;
