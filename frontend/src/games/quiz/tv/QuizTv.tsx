import { Coins } from "lucide-preact";
import { useContext } from "preact/hooks";
import type { View } from "../../../connection/protocol.gen";
import { Paused } from "../../../tv/Paused";
import { classes } from "../../../ui/classes";
import type { TVView } from "../quiz.gen";
import { Banner } from "./Banner";
import type { Picking } from "./Board";
import { Briefing } from "./extras/Briefing";
import { Callout } from "./extras/Callout";
import { Reckoning } from "./extras/Reckoning";
import { Final } from "./Final";
import { Header } from "./Header";
import { ProjectionContext } from "./media/projection";
import { Podium } from "./Podium";
import { QuizLobby } from "./QuizLobby";
import styles from "./QuizTv.module.css";
import { Round } from "./Round";
import { RoundIntro } from "./RoundIntro";
import { Seats } from "./Seats";
import { Standings } from "./Standings";

interface Props extends Picking {
  room: View;
  view: TVView;
}

/** All that the room sees of a quiz at one moment. It goes inside a `Frame`. */
export function QuizTv({ room: given, view, ...picking }: Props) {
  const room = view.noPhones || given.replay ? { ...given, invite: undefined } : given;
  const paused = room.clock.paused && !room.replay;
  return (
    <div class={styles.quiz} data-phase={view.phase}>
      {/* A paused game is hidden and not removed, so that its media keep their place. */}
      <div class={classes(paused && styles.covered)}>
        <Scene room={room} view={view} {...picking} />
      </div>
      {paused && <Paused room={room} />}
    </div>
  );
}

function Scene(props: Props) {
  const { room, view } = props;
  const { silent } = useContext(ProjectionContext);
  if (view.phase === "lobby") return <QuizLobby room={room} view={view} />;
  if (view.phase === "podium") return <Podium view={view} confetti={!silent} />;
  const call = view.extras?.callout;
  if (call) return <Callout key={`${call.accused.seat} ${call.clue}`} call={call} currency={view.currency} />;
  return (
    <>
      <Header room={room} view={view} />
      <Centrepiece {...props} />
      {view.phase !== "standings" && !view.extras?.briefing && <Seats view={view} invite={room.invite} />}
    </>
  );
}

function Centrepiece({ view, cursor, onPick }: Props) {
  const { phase, final, extras, grid = [] } = view;
  if (final) return <Final key={final.part} view={view} final={final} />;
  if (extras?.briefing) return <Briefing on={extras.on} />;
  if (extras?.reckoning) return <Reckoning of={extras.reckoning} currency={view.currency} />;
  if (phase === "intro") {
    return (
      <>
        <RoundIntro round={view.round} topics={grid} announced short={extras?.bets} />
        {extras?.bets && (
          <Banner icon={Coins} label="On your phone, back a rival to have a good round" headline="Place your bets" />
        )}
      </>
    );
  }
  if (phase === "standings") return <Standings view={view} />;
  return <Round view={view} cursor={cursor} onPick={onPick} />;
}
