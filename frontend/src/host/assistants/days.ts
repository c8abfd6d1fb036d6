// A key is valid from the start of its first day to the end of its last, where the host is.

/** The value of a date field for a moment. */
export function dayOf(moment: number): string {
  return new Date(moment - new Date(moment).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** The moment at which a date field's day starts, or one so many days later. */
export function startOf(day: string, later = 0): number {
  const date = new Date(`${day}T00:00`);
  return date.setDate(date.getDate() + later);
}

export function dayInWords(moment: number): string {
  return new Date(moment).toLocaleDateString(undefined, { dateStyle: "medium" });
}

export function lastDay(until: number): string {
  return dayInWords(until - 1);
}
