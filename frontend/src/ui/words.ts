/** −$1,200, with a real minus sign. */
export function money(amount: number, currency: string): string {
  return `${amount < 0 ? "−" : ""}${currency}${Math.abs(amount).toLocaleString("en-US")}`;
}

/** +$400 or −$400. */
export function signed(amount: number, currency: string): string {
  return `${amount > 0 ? "+" : ""}${money(amount, currency)}`;
}

/** 1st, 2nd, 11th. */
export function ordinal(place: number): string {
  const teen = Math.floor(place / 10) % 10 === 1;
  return `${place}${(!teen && ["th", "st", "nd", "rd"][place % 10]) || "th"}`;
}

/** 1 clue, 2,000 clues. */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString("en-US")} ${count === 1 ? one : many}`;
}

/** "Ada, Bo and Cy", or with more than are named, "Ada, Bo and 5 more". */
export function listed(names: string[], total = names.length): string {
  const all = total > names.length ? [...names, `${total - names.length} more`] : names;
  return all.length < 2 ? all.join("") : `${all.slice(0, -1).join(", ")} and ${all[all.length - 1]}`;
}

/** 38 ms, or 1.24 s. */
export function interval(millis: number): string {
  return millis < 1000 ? `${millis} ms` : `${(millis / 1000).toFixed(2)} s`;
}

/** 2:05. */
export function minutes(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
}

/** Sets a name apart, so that one written right to left does not reorder the words around it. */
export function isolated(name: string): string {
  return `\u2068${name}\u2069`;
}
