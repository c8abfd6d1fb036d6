import { Footprints, RotateCcw } from "lucide-preact";
import { useCallback, useEffect, useMemo, useRef, useState } from "preact/hooks";
import { Button } from "../../../host/controls/Button";
import { Option } from "../../../host/controls/Option";
import { Row } from "../../../host/controls/Row";
import { useWindowEvent } from "../../../host/events";
import { read } from "../clock";
import { useOrganiser } from "../console/steering";
import { distance, offset, shifted } from "../geo";
import type { Position } from "../hunt.gen";
import { TrailMap } from "../TrailMap";
import { useEditing } from "./editing";
import styles from "./editor.module.css";
import { pinOf, pinsOf } from "./trail";

const stepEvery = 400;
/** In metres. A long way takes longer steps. */
const shortestStep = 15;

function stepTowards(from: Position, to: Position): Position {
  const share = Math.max(0.2, shortestStep / distance(from, to));
  const { north, east } = offset(from, to);
  return share >= 1 ? to : shifted(from, { north: north * share, east: east * share });
}

/** A player's phone, and beside it the map on which its position is walked. */
export function DeskWalk({ token, onRestart }: { token: string; onRestart(): void }) {
  const { draft, hunt } = useEditing();
  const visitor = useOrganiser(`/api/hunts/${draft.id}/trial`);
  const phone = useRef<HTMLIFrameElement>(null);
  const first = hunt.stations.map(pinOf).find(Boolean);
  const [at, setAt] = useState(first && shifted(first, { north: -90, east: -110 }));
  const [goal, setGoal] = useState<Position>();
  const [vague, setVague] = useState(false);
  const fix = useMemo(() => at && { ...at, accuracy: vague ? 150 : 8 }, [at, vague]);

  const tell = useCallback(() => fix && phone.current?.contentWindow?.postMessage(fix, location.origin), [fix]);
  useWindowEvent<MessageEvent>("message", ({ data }) => data === "where" && tell());
  useEffect(() => void tell(), [tell]);
  useEffect(() => {
    if (!goal || at === goal) return;
    const timer = setTimeout(() => setAt(at ? stepTowards(at, goal) : goal), stepEvery);
    return () => clearTimeout(timer);
  }, [at, goal]);

  const view = visitor.latest.value?.game;
  const team = view?.tv.teams[0];
  const current = view?.stations.find((station) => station.current);
  const sought = hunt.stations.find(({ id }) => id === current?.id);

  function runLow() {
    if (!view || !team) return;
    const spare = read(team.clock, view.tv.limit, visitor.now()).left / 1000 - hunt.settings.low_time_sec;
    void visitor.send("addTime", { team: team.id, minutes: -Math.max(1, Math.ceil(spare / 60)) });
  }

  return (
    <div class={styles.split}>
      <div class={styles.overview}>
        <TrailMap
          class={styles.map}
          label="Map to walk on"
          pins={pinsOf(hunt.stations, current?.id)}
          me={fix}
          framing=""
          onTap={setGoal}
          onPick={(id) => setGoal(pinsOf(hunt.stations).find((pin) => pin.id === id))}
        />
        <p class={styles.quiet}>Click the map to walk there. Nothing here touches the real teams.</p>
        <p dir="auto">
          {current
            ? `Place code: ${current.code} · Answer: ${current.answers[0]}`
            : `Password: ${hunt.settings.final.answers[0]}`}
        </p>
        <Row>
          <Button look="primary" disabled={!sought} onClick={() => setGoal(sought && pinOf(sought))}>
            <Footprints /> Walk to the station
          </Button>
          <Button disabled={team?.clock.state !== "running"} onClick={runLow}>
            Run low on time
          </Button>
          <Button onClick={onRestart}>
            <RotateCcw /> Start again
          </Button>
        </Row>
        <Option label="Weak GPS" checked={vague} onChange={setVague} />
      </div>
      <iframe ref={phone} class={styles.phone} title="A player’s phone" src={`/hunt/desk#${token}`} />
    </div>
  );
}
