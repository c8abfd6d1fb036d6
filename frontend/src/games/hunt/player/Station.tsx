import type { StationView } from "../hunt.gen";
import { Letters } from "./Letters";
import parts from "./parts.module.css";
import { usePlay } from "./play";
import { Task } from "./Task";
import { Way } from "./Way";

/** The way to a station, and once the team is there, its task. */
export function Station({ station }: { station: StationView }) {
  const { view, say } = usePlay();
  return (
    <>
      <div>
        <p class={parts.label}>{say.station(station.number, view.stations)}</p>
        <h1 class={parts.title} dir="auto">
          {station.icon} {station.title}
        </h1>
      </div>
      {!view.team.arrived && <Way station={station} />}
      {station.task && <Task station={station.id} task={station.task} />}
      <Letters />
    </>
  );
}
