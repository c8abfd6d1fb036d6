import { useEffect, useState } from "preact/hooks";

type Orientation = DeviceOrientationEvent & { webkitCompassHeading?: number };

const events = ["deviceorientationabsolute", "deviceorientation"];
const gate = window.DeviceOrientationEvent as { requestPermission?(): Promise<string> } | undefined;

/** Where the top of the screen points, in degrees clockwise from north. An iPhone tells only after `wake`, on a tap. */
export function useHeading(): { heading?: number; wake?(): void } {
  const [heading, setHeading] = useState<number>();
  const [asked, setAsked] = useState(false);
  useEffect(() => {
    function hear(event: Event) {
      const { webkitCompassHeading, absolute, alpha } = event as Orientation;
      const degrees = webkitCompassHeading ?? (absolute && alpha !== null ? 360 - alpha : undefined);
      if (degrees !== undefined) setHeading(Math.round(degrees + (screen.orientation?.angle ?? 0)) % 360);
    }
    for (const name of events) window.addEventListener(name, hear);
    return () => {
      for (const name of events) window.removeEventListener(name, hear);
    };
  }, []);

  function wake() {
    setAsked(true);
    gate?.requestPermission?.().catch(() => undefined);
  }

  return { heading, wake: heading === undefined && !asked && gate?.requestPermission ? wake : undefined };
}
