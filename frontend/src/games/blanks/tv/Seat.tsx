import { Check, Clock3, Crown, Ellipsis, type LucideIcon, RefreshCw, Star, WifiOff } from "lucide-preact";
import { Fit } from "../../../tv/Fit";
import surfaces from "../../../tv/surfaces.module.css";
import { Tag, type Tone } from "../../../tv/Tag";
import { classes } from "../../../ui/classes";
import { Portrait } from "../../../ui/Portrait";
import type { PlayerRow, TVView } from "../blanks.gen";
import { Award } from "./Award";
import styles from "./Seat.module.css";
import { Trophies } from "./Trophies";

interface Props {
  player: PlayerRow;
  view: TVView;
  compact?: boolean;
}

/** A player, their trophies, and where they are in the turn. */
export function Seat({ player, view, compact }: Props) {
  const won = view.win?.winner.seat === player.seat && !view.win.left;
  const tag = won ? { icon: Star, text: "Winner" } : tagOf(player, view);
  const lit = view.win ? won : player.boss;
  return (
    <li class={classes(styles.seat, surfaces.panel, compact && styles.compact, lit && surfaces.lit)}>
      <Portrait of={player} class={classes(styles.portrait, player.away && styles.absent)} />
      <Fit class={styles.name}>{player.name}</Fit>
      <Trophies count={player.trophies} target={view.settings.trophies} brief={compact} class={styles.trophies} />
      {tag && (
        <Tag tone={tag.tone} class={styles.tag}>
          {/* A boss who also plays keeps their crown. */}
          {player.boss ? <Crown aria-label="Boss" /> : <tag.icon />} {tag.text}
        </Tag>
      )}
      {won && <Award />}
    </li>
  );
}

interface Status {
  icon: LucideIcon;
  text: string;
  tone?: Tone;
}

function tagOf({ away, doing, boss }: PlayerRow, { phase, settings }: TVView): Status | undefined {
  const everyone = phase === "submitting" || (phase === "judging" && settings.vote);
  if (doing === "done") return { icon: Check, text: phase === "judging" ? "Voted" : "Played", tone: "good" };
  if (away) return { icon: WifiOff, text: "Away", tone: "bad" };
  if (doing === "thinking" && everyone) return { icon: Ellipsis, text: "Thinking" };
  if (boss) return { icon: Crown, text: "Boss" };
  if (doing === "swapped") return { icon: RefreshCw, text: "Swapped", tone: "quiet" };
  return doing === "late" ? { icon: Clock3, text: "In next", tone: "quiet" } : undefined;
}
