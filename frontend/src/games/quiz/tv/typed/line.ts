/** Places on the line are percentages of its width. */
const [start, end] = [10, 90];
/** As multiples of the usual gap, so that a cluster stays apart and a wild guess does not squash the rest. */
const [narrowest, widest] = [0.4, 3];
const widestLabel = 22;

/** Where different guesses go, from the lowest up. The target has no say in it. */
export function placesOf(values: number[]): number[] {
  if (values.length < 2) return values.map(() => 50);
  const gaps = values.slice(1).map((value, at) => value / 2 - (values[at] ?? 0) / 2);
  const usual = [...gaps].sort((a, b) => a - b)[Math.floor((gaps.length - 1) / 2)] || 1;
  let length = 0;
  const along = gaps.map((gap) => {
    length += Math.min(widest, Math.max(narrowest, gap / usual));
    return length;
  });
  return [0, ...along].map((distance) => start + ((end - start) * distance) / length);
}

/** A target among the guesses goes in proportion between its neighbours. One beyond them all makes room for itself. */
export function placesWith(target: number, values: number[]): { places: number[]; aim: number } {
  const above = values.findIndex((value) => value >= target);
  if (above < 0 || (above === 0 && values[0] !== target)) {
    const places = placesOf(above < 0 ? [...values, target] : [target, ...values]);
    return { aim: (above < 0 ? places.pop() : places.shift()) ?? 50, places };
  }
  const places = placesOf(values);
  const [low, high = 0, from = 0, to = 0] = [values[above - 1], values[above], places[above - 1], places[above]];
  return { places, aim: low === undefined ? to : from + ((to - from) * (target / 2 - low / 2)) / (high / 2 - low / 2) };
}

/** Labels go above and below the line in turn, each as near to its place as its neighbours allow. */
export function labelsAt(places: number[]): { width: number; lefts: number[] } {
  const width = Math.min(widestLabel, 100 / Math.ceil(places.length / 2));
  const lefts: number[] = [];
  places.forEach((place, at) => {
    const stillToCome = Math.floor((places.length - 1 - at) / 2);
    const least = (lefts[at - 2] ?? -width) + width;
    lefts.push(Math.min(Math.max(place - width / 2, least), 100 - width * (stillToCome + 1)));
  });
  return { width, lefts };
}
