import { LocateFixed, LocateOff, ScanLine } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import { distance, length } from "../geo";
import type { Fix, StationView } from "../hunt.gen";
import { Rich } from "../Rich";
import { TrailMap } from "../TrailMap";
import { Button } from "./Button";
import { Entry } from "./Entry";
import { Gauge } from "./Gauge";
import { Note } from "./Note";
import parts from "./parts.module.css";
import { usePlay } from "./play";
import styles from "./Way.module.css";

/** Metres after which the server is told without waiting for the next visit. */
const leap = 20;

/** How a station is found: on the map, by a photo or by words. Its card's code always works too. */
export function Way({ station }: { station: StationView }) {
  const { view, say, visitor, locator, openTool } = usePlay();
  const { id, pin, radius } = station;
  const here = locator.here.value;
  const vague = !!here && here.accuracy > station.vague;
  const there = !!here && !!pin && !vague && distance(here, pin) <= radius;

  const told = useRef<{ fix?: Fix; there?: boolean }>({});
  useEffect(() => {
    const before = told.current;
    if (!here || (before.fix && distance(before.fix, here) < leap && there === before.there)) return;
    told.current = { fix: here, there };
    visitor.hurry();
  }, [here, there, visitor]);

  const barred = !isSecureContext && !locator.atDesk ? say.insecure : locator.denied.value && say.noLocation;
  const byCard = !station.task && (
    <section class={parts.card}>
      <h2 class={parts.heading}>{say.foundCard}</h2>
      {isSecureContext && (
        <Button main onClick={() => openTool("scan")}>
          <ScanLine /> {say.scan}
        </Button>
      )}
      <Entry
        label={say.placeCode}
        waiting={visitor.pending("enterCode").map(({ code }) => code)}
        onEnter={(code) => visitor.send("enterCode", { station: id, code })}
      />
    </section>
  );
  return (
    <>
      {/* Without a position the card is the only way to arrive, so it must not hide below the map. */}
      {barred && byCard}
      <section class={parts.card}>
        {station.text && <Rich text={station.text} />}
        {station.photo && <img class={parts.picture} src={station.photo} alt={say.placePhoto} />}
        {pin && (
          <TrailMap
            class={styles.map}
            label={say.map}
            pins={[{ ...pin, id, radius, sign: station.icon || `${station.number}`, title: station.title, lit: true }]}
            me={here}
            framing={`${pin.lat} ${pin.lng} ${!!here}`}
          />
        )}
        {here && <Gauge station={station} here={here} vague={vague} />}
        {vague && <Note Icon={LocateOff}>{say.vague(length(here.accuracy, view.language))}</Note>}
        {!here && <Note Icon={barred ? LocateOff : LocateFixed}>{barred || say.locating}</Note>}
        {there && visitor.trouble.value && <Note>{say.needsSignal}</Note>}
      </section>
      {!barred && byCard}
    </>
  );
}
