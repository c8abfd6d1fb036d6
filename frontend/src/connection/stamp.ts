/** Some browsers stamp events by another clock, which shows as a time that is far off. */
const oldestEvent = 100;

/** When an event happened: by its own stamp where that is believable, since a busy page hears of it late. */
export function stampOf(event: { timeStamp: number }, now: number): number {
  const age = now - event.timeStamp;
  return age >= 0 && age <= oldestEvent ? event.timeStamp : now;
}
