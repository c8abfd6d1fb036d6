import { Move, Plus, Smartphone } from "lucide-preact";
import { useState } from "preact/hooks";
import { Button } from "../../../host/controls/Button";
import { Row } from "../../../host/controls/Row";
import { useSession } from "../../../host/session";
import { counted } from "../../../ui/words";
import { ShareDialog } from "../console/ShareDialog";
import { length } from "../geo";
import type { Position } from "../hunt.gen";
import { TrailMap } from "../TrailMap";
import { useChange, useEditing } from "./editing";
import styles from "./editor.module.css";
import { MoveBar } from "./MoveBar";
import { StationForm } from "./StationForm";
import { moveTrail, newStation, pinOf, pinsOf } from "./trail";

/** The map and the order of the stations, and beside them the one that is being written. */
export function Stations({ onGo }: { onGo(place: string): void }) {
  const { owner } = useSession();
  const { draft, hunt, review, place } = useEditing();
  const change = useChange();
  const [doing, setDoing] = useState<"moving" | "sharing">();
  const [framed, setFramed] = useState(0);
  const { stations } = hunt;
  const at = Math.min(Number(place.split(" ")[1] ?? 0), stations.length - 1);
  const station = stations[at];
  const pins = pinsOf(stations, station?.id);
  const go = (index: number) => onGo(`stations ${index}`);
  const indexOf = (id: string) => stations.findIndex((other) => other.id === id);
  const put = (index: number, to: Position) => change(({ stations }) => Object.assign(stations[index] ?? {}, to));
  const reframe = () => setFramed((before) => before + 1);

  function add(pin?: Position) {
    change((hunt) => hunt.stations.push({ ...newStation(hunt, review), ...pin }));
    go(stations.length);
  }

  function move(to: Position) {
    draft.change((hunt) => moveTrail(hunt, to), { place, milestone: true });
    setDoing(undefined);
    reframe();
  }

  // A stray click must not move a pin that someone has walked to.
  function tap(to: Position) {
    if (doing === "moving") move(to);
    else if (!station) add(to);
    else if (!pinOf(station)) put(at, to);
  }

  const advice = station && pinOf(station) ? "Drag a pin to move it." : "Click the map to set the pin.";
  return (
    <div class={styles.split}>
      <div class={styles.overview}>
        <TrailMap
          class={styles.map}
          label="Map of the trail"
          pins={pins}
          framing={`${framed} ${draft.revisited.value.place}`}
          onTap={tap}
          onPick={(id) => go(indexOf(id))}
          onDrag={(id, to) => put(indexOf(id), to)}
        />
        {doing === "moving" ? (
          <MoveBar onMove={move} onCancel={() => setDoing(undefined)} />
        ) : (
          <>
            <p class={styles.quiet}>
              {counted(stations.length, "station")}, {length(review.metres)} as the crow flies. {advice}
            </p>
            <Row even>
              <Button look="primary" disabled={stations.length >= review.limits.stations} onClick={() => add()}>
                <Plus /> Add a station
              </Button>
              <Button disabled={pins.length === 0} onClick={() => setDoing("moving")}>
                <Move /> Move the trail
              </Button>
              {owner && (
                <Button onClick={() => setDoing("sharing")}>
                  <Smartphone /> Use my phone
                </Button>
              )}
            </Row>
          </>
        )}
        <nav class={styles.stations} aria-label="Stations">
          {stations.map(({ id, icon, title, disabled }, index) => (
            <button key={id} type="button" class={styles.tab} aria-current={index === at} onClick={() => go(index)}>
              {index + 1}. {icon} <bdi>{title || "Untitled"}</bdi> {disabled && "(skipped)"}
            </button>
          ))}
        </nav>
      </div>
      {station && <StationForm key={station.id} station={station} at={at} onGo={go} onPinned={reframe} />}
      {doing === "sharing" && <ShareDialog id={draft.id} onClose={() => setDoing(undefined)} />}
    </div>
  );
}
