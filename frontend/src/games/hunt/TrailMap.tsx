import "leaflet/dist/leaflet.css";
import * as L from "leaflet";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { request } from "../../connection/api";
import type { Tiles } from "../../connection/protocol.gen";
import { classes } from "../../ui/classes";
import { rounded } from "./geo";
import type { Fix, Position } from "./hunt.gen";
import styles from "./TrailMap.module.css";

export interface Pin extends Position {
  id: string;
  /** What it shows, and what it is called. */
  sign: string;
  title: string;
  radius: number;
  lit?: boolean;
}

interface Props {
  label: string;
  pins: Pin[];
  /** Where the phone is. */
  me?: Fix;
  /** The map is fitted to all that is on it whenever this changes. */
  framing: string;
  class?: string;
  onTap?(at: Position): void;
  onPick?(id: string): void;
  /** Makes the pins draggable. */
  onDrag?(id: string, to: Position): void;
}

/** Leaflet takes a string for HTML, and an element as it is. */
const text = (words: string) => Object.assign(document.createElement("span"), { textContent: words });

export function TrailMap(props: Props) {
  const { label, pins, me, framing, class: extra } = props;
  const box = useRef<HTMLElement>(null);
  const map = useRef<L.Map>();
  const latest = useRef(props);
  latest.current = props;

  useLayoutEffect(() => {
    if (!box.current) return;
    // A zoom that is still under way when the map goes would fail.
    const made = L.map(box.current, { zoomAnimation: false, maxZoom: 19 }).setView([30, 0], 2);
    made.attributionControl.setPrefix(false);
    made.on("click", ({ latlng }) => latest.current.onTap?.(rounded(latlng)));
    const observer = new ResizeObserver(([resized]) => {
      // One that was hidden had no size to be fitted to.
      const hidden = made.getSize().x === 0;
      made.invalidateSize();
      if (hidden && resized?.contentRect.width) frame(made, latest.current);
    });
    observer.observe(box.current);
    map.current = made;
    request<Tiles>("GET", "/api/tiles").then(
      ({ url, credit }) =>
        url &&
        map.current === made &&
        L.tileLayer(url, { maxZoom: 19, attribution: text(credit).innerHTML }).addTo(made),
      () => undefined, // Without a signal there would be no tiles either.
    );
    return () => {
      map.current = undefined;
      observer.disconnect();
      made.remove();
    };
  }, []);

  // As text, so that a pin which is being dragged is not drawn anew for nothing.
  const drawn = JSON.stringify(pins);
  useEffect(() => show(map.current, pinLayers(JSON.parse(drawn), latest)), [drawn]);
  useEffect(() => me && show(map.current, ownLayers(me)), [me]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: only the framing moves the map from under a finger.
  useEffect(() => frame(map.current, latest.current), [framing]);

  // Leaflet adds classes of its own to its box, which must therefore never be given others.
  return (
    <div class={classes(styles.frame, extra)}>
      <section ref={box} class={styles.map} aria-label={label} />
    </div>
  );
}

function frame(map: L.Map | undefined, { pins, me }: Props): void {
  const all = [...pins, ...(me ? [me] : [])].map(({ lat, lng }) => L.latLng(lat, lng));
  if (all.length > 0 && map?.getSize().x) {
    map.fitBounds(L.latLngBounds(all), { padding: [40, 40], maxZoom: 17, animate: false });
  }
}

function show(map: L.Map | undefined, layers: L.Layer[]): () => void {
  const group = L.layerGroup(layers);
  map?.addLayer(group);
  return () => group.remove();
}

function pinLayers(pins: Pin[], props: { current: Props }): L.Layer[] {
  const layers: L.Layer[] = [L.polyline(pins, { className: styles.path, interactive: false })];
  for (const pin of pins) {
    const className = classes(styles.pin, pin.lit && styles.lit);
    const icon = L.divIcon({ html: text(pin.sign), className, iconSize: [36, 36] });
    const marker = L.marker(pin, { icon, title: pin.title, draggable: !!props.current.onDrag });
    marker.on("click", () => props.current.onPick?.(pin.id));
    marker.on("dragend", () => props.current.onDrag?.(pin.id, rounded(marker.getLatLng())));
    layers.push(L.circle(pin, { radius: pin.radius, className: styles.reach, interactive: false }), marker);
  }
  return layers;
}

function ownLayers(me: Fix): L.Layer[] {
  return [
    L.circle(me, { radius: me.accuracy, className: styles.doubt, interactive: false }),
    L.circleMarker(me, { radius: 8, className: styles.me, interactive: false }),
  ];
}
