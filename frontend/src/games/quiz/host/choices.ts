import type { Choices } from "../../games";

/** The choices after a picker has changed, without those that were about what it had picked before. */
export function withPick(choices: Choices, name: string, value: string): Choices {
  const stands = (other: string) => {
    if (name === "file" || name === "sheet") return other === "file";
    return !(name === "firstRow" && other === "columns");
  };
  return { ...Object.fromEntries(Object.entries(choices).filter(([other]) => stands(other))), [name]: value };
}

const shared = ["option", "wrong"];

/** Gives a column a meaning, and takes that from the column that had it unless several can share it. */
export function withMeaning(meanings: string[], column: number, meaning: string): string[] {
  return meanings.map((old, at) => {
    if (at === column) return meaning;
    return old === meaning && !shared.includes(meaning) ? "" : old;
  });
}
