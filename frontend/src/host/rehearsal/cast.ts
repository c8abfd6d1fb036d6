import { signal } from "@preact/signals";
import type { Guest } from "../../connection/protocol.gen";
import { useHosting } from "../room/hosting";
import type { Character } from "./acting";
import { luckOf } from "./luck";

export interface Role {
  name: string;
  portrait: string;
  skill: number;
}

export const cast: Role[] = [
  { name: "Owl Bot", portrait: "owl", skill: 0.75 },
  { name: "Fox Bot", portrait: "fox", skill: 0.6 },
  { name: "Duck Bot", portrait: "duck", skill: 0.4 },
];

/** The seat of each role that this page plays, by the role's name. */
export const seatsPlayed = signal<Record<string, string | undefined>>({});

export function characterOf({ name, skill }: Role, room: string): Character {
  return { skill, luck: luckOf(`${room} ${name}`) };
}

/** Returns a way to tell who a player is, if they are simulated. A co-host's page can go only by their names. */
export function useCharacters(): (guest: Guest) => Character | undefined {
  const { id, desk } = useHosting();
  return (guest) => {
    if (!desk.rehearsal) return undefined;
    const role = cast.find(({ name }) => {
      const seat = seatsPlayed.value[name];
      return seat ? seat === guest.seat : name === guest.name;
    });
    return role && characterOf(role, id);
  };
}
