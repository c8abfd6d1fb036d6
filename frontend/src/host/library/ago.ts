/** "just now", "20 minutes ago", "yesterday". */
export function ago(moment: number): string {
  const minutes = Math.round((Date.now() - moment) / 60_000);
  const words = new Intl.RelativeTimeFormat("en", { numeric: "auto" });
  if (minutes < 1) return "just now";
  if (minutes < 60) return words.format(-minutes, "minute");
  if (minutes < 24 * 60) return words.format(-Math.round(minutes / 60), "hour");
  return words.format(-Math.round(minutes / (24 * 60)), "day");
}

/** "25 Dec 2026, 19:30", as this computer writes it. */
export function dateAndTime(moment: number): string {
  return new Date(moment).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}
