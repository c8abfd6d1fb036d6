import { LocateFixed } from "lucide-preact";
import { useState } from "preact/hooks";
import { Button } from "../../../host/controls/Button";
import { inform, notify } from "../../../ui/notices";
import { rounded } from "../geo";
import type { Position } from "../hunt.gen";

/** In metres: a fix this good is taken at once, and one worse than `vague` is not taken. */
const [good, vague] = [12, 60];
const patience = 8000;

/** A phone's first fix is often its worst, so this waits a little for a better one. */
function locate(): Promise<GeolocationCoordinates | undefined> {
  return new Promise((resolve) => {
    let best: GeolocationCoordinates | undefined;
    const finish = () => {
      navigator.geolocation.clearWatch(watch);
      resolve(best);
    };
    const watch = navigator.geolocation.watchPosition(
      ({ coords }) => {
        if (!best) setTimeout(finish, patience);
        if (!best || coords.accuracy <= best.accuracy) best = coords;
        if (coords.accuracy <= good) finish();
      },
      finish,
      { enableHighAccuracy: true, timeout: 20_000 },
    );
  });
}

interface Props {
  label: string;
  /** Takes any fix, however vague. */
  roughly?: boolean;
  onPosition(at: Position): void;
}

export function MyPosition({ label, roughly, onPosition }: Props) {
  const [locating, setLocating] = useState(false);

  async function take() {
    if (!isSecureContext)
      return notify(
        "A browser tells its position only over HTTPS. Go outdoors, and share the hunt with this phone again.",
      );
    setLocating(true);
    const fix = navigator.geolocation && (await locate());
    setLocating(false);
    if (!fix)
      return notify(
        "This device does not tell its position. Allow it in the browser, or share the hunt with your phone.",
      );
    const within = `${Math.round(fix.accuracy)} m`;
    if (fix.accuracy > vague && !roughly)
      return notify(`Not saved: the position may be ${within} out. Try again under open sky.`);
    onPosition(rounded({ lat: fix.latitude, lng: fix.longitude }));
    inform(`Your position is saved, to within ${within}.`);
  }

  return (
    <Button disabled={locating} onClick={take}>
      <LocateFixed /> {locating ? "Finding you…" : label}
    </Button>
  );
}
