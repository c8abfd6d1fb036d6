import type { View } from "../../../connection/protocol.gen";
import { Fit } from "../../../tv/Fit";
import { Masthead } from "../../../tv/Masthead";
import surfaces from "../../../tv/surfaces.module.css";
import { classes } from "../../../ui/classes";
import { Qr } from "../../../ui/Qr";
import { Face } from "../face/Face";
import type { TeamRow, TVView } from "../hunt.gen";
import { phrases } from "../phrases/phrases";
import { Lanes } from "./Lanes";
import styles from "./tv.module.css";

const progress = ({ phase, solved, arrived }: TeamRow) =>
  (phase === "finished" ? 1000 : 0) + solved + (arrived ? 0.5 : 0);

/** The teams' progress, for those who stay at home. */
export function Screen({ room }: { room: View }) {
  const view = room.game as TVView;
  const playing = view.teams.filter(({ players, phase }) => players.length > 0 || phase !== "briefing");
  // The sort of a TV's browser may not keep equals in their order.
  const teams = [...(playing.length > 0 ? playing : view.teams)].sort(
    (a, b) =>
      progress(b) - progress(a) ||
      (a.phase === "finished" ? a.clock.used - a.clock.extra - b.clock.used + b.clock.extra : 0) ||
      view.teams.indexOf(a) - view.teams.indexOf(b),
  );
  const say = phrases[view.language];
  const mood = { lobby: "wink", playing: "plain", over: "sad" } as const;
  return (
    <div data-phase={room.stage} lang={view.language}>
      <Masthead room={{ ...room, invite: undefined }} title={view.name} />
      <aside class={classes(styles.side, surfaces.panel)}>
        <Face class={styles.face} face={view.face} mood={mood[room.stage]} />
        <Fit as="h2" class={styles.villain}>
          {view.villain || say.villain}
        </Fit>
        {room.invite && (
          <>
            <Qr class={styles.code} code={room.invite.qr} label="Scan to join" />
            <Fit as="p" class={styles.caption}>
              {say.scanToPlay}
            </Fit>
          </>
        )}
      </aside>
      <Lanes view={view} teams={teams} />
    </div>
  );
}
