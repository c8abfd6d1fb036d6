import { signal } from "@preact/signals";
import { distance } from "../geo";
import type { Fix } from "../hunt.gen";

/** Metres between two fixes that are worth keeping. */
const stride = 5;
const mostFixes = 120;
/** These stay after a visit, for the server to tell warmer from colder by. */
const fixesKept = 12;

/** Where the phone is, and has been since the server last heard. None of it is stored. */
export class Locator {
  readonly here = signal<Fix | undefined>(undefined);
  readonly denied = signal(false);
  private trail: Fix[] = [];

  /** At a desk, the editor around the page says where it is. */
  constructor(readonly atDesk: boolean) {}

  /** Follows the phone until the returned function is called. */
  watch(): () => void {
    if (this.atDesk) {
      const hear = ({ origin, data }: MessageEvent<Fix>) => origin === location.origin && this.note(data);
      window.addEventListener("message", hear);
      window.parent.postMessage("where", location.origin);
      return () => window.removeEventListener("message", hear);
    }
    const watch = navigator.geolocation.watchPosition(
      ({ coords }) => this.note({ lat: coords.latitude, lng: coords.longitude, accuracy: coords.accuracy }),
      (error) => {
        this.denied.value = error.code === error.PERMISSION_DENIED;
      },
      { enableHighAccuracy: true },
    );
    return () => navigator.geolocation.clearWatch(watch);
  }

  /** Having passed a station before it was one's own is no arrival. */
  forget(): void {
    this.trail = [];
    this.here.value = undefined;
  }

  luggage() {
    const here = this.here.peek();
    const fixes = here ? [...this.trail.filter((fix) => fix !== here), here] : [];
    const delivered = () => {
      const old = fixes.slice(0, -fixesKept);
      this.trail = this.trail.filter((fix) => !old.includes(fix));
    };
    return { fixes, delivered };
  }

  private note(fix: Fix): void {
    const last = this.trail[this.trail.length - 1];
    if (!last || distance(last, fix) >= stride || fix.accuracy < last.accuracy / 2) this.trail.push(fix);
    if (this.trail.length > mostFixes) this.trail = this.trail.filter((_, at) => at % 2 === 0);
    this.denied.value = false;
    this.here.value = fix;
  }
}
