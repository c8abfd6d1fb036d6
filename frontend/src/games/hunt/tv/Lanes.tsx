import { Check, Gem, Pause, Snowflake } from "lucide-preact";
import { gameTime } from "../../../connection/clock";
import { useConnection } from "../../../connection/context";
import { Fit } from "../../../tv/Fit";
import surfaces from "../../../tv/surfaces.module.css";
import { classes } from "../../../ui/classes";
import { Portrait } from "../../../ui/Portrait";
import { dial, read, useTicking } from "../clock";
import type { TeamRow, TVView } from "../hunt.gen";
import { phrases } from "../phrases/phrases";
import styles from "./tv.module.css";

/** More teams than this take turns. */
const lanesAPage = 6;
const pageLasts = 8000;
const mostStops = 14;
const mostFaces = 6;

export function Lanes({ view, teams }: { view: TVView; teams: TeamRow[] }) {
  const connection = useConnection();
  useTicking();
  const clock = connection.view.peek()?.clock;
  const now = clock ? gameTime(clock, connection.serverTime()) : 0;
  const first = (Math.floor(now / pageLasts) % Math.ceil(teams.length / lanesAPage)) * lanesAPage;
  return (
    <ol class={styles.lanes}>
      {teams.slice(first, first + lanesAPage).map((team) => (
        <Lane key={team.id} view={view} team={team} now={now} />
      ))}
    </ol>
  );
}

function Lane({ view, team, now }: { view: TVView; team: TeamRow; now: number }) {
  const { phase, solved, arrived, players, clock } = team;
  const { left, frozen } = read(clock, view.limit, now);
  const say = phrases[view.language];
  const stops = Array.from({ length: view.stations }, (_, at) => at);
  const finished = phase === "finished";
  const paused = clock.state === "paused";
  const current = phase === "trail" ? solved : -1;
  return (
    <li class={classes(styles.lane, surfaces.panel)} data-team={phase}>
      <div class={styles.team}>
        <Fit as="h2">{team.name}</Fit>
        <p>
          {players.slice(0, mostFaces).map((player) => (
            <Portrait key={player.seat} of={player} size={44} />
          ))}
          {players.length > mostFaces && `+${players.length - mostFaces}`}
        </p>
      </div>
      <div class={styles.track} role="img" aria-label={`${say.stations}: ${solved}/${view.stations}`}>
        {stops.length > mostStops ? (
          <b class={styles.count}>
            {solved} / {view.stations}
          </b>
        ) : (
          stops.map((at) => (
            <b key={at} data-stop={at < solved ? "solved" : at !== current ? "ahead" : arrived ? "reached" : "sought"}>
              {at < solved ? <Check /> : at + 1}
            </b>
          ))
        )}
        <b data-stop={finished ? "solved" : phase === "final" ? "reached" : "ahead"}>
          <Gem />
        </b>
      </div>
      <p class={styles.clock} data-overtime={left < 0}>
        <small>
          {paused ? <Pause /> : frozen > 0 && <Snowflake />}{" "}
          {finished ? say.finished : paused ? say.paused : left < 0 ? say.overtime : say.timeLeft}
        </small>
        {dial(left)}
      </p>
    </li>
  );
}
