import { Ban, Check, Eye, Hourglass, type LucideIcon, Search, WifiOff, X } from "lucide-preact";
import { Fit } from "../../../tv/Fit";
import motion from "../../../tv/motion.module.css";
import surfaces from "../../../tv/surfaces.module.css";
import { Tag, type Tone } from "../../../tv/Tag";
import { classes } from "../../../ui/classes";
import { Portrait } from "../../../ui/Portrait";
import { counted } from "../../../ui/words";
import type { PlayerRow, TVView } from "../heist.gen";
import { Machine } from "./Machine";
import { Numeral } from "./Numeral";
import { latestTheory } from "./news";
import styles from "./Seat.module.css";

/** A player, how many cards they hold, and their part in the turn. */
export function Seat({ player, view }: { player: PlayerRow; view: TVView }) {
  const status = partOf(player, view) ?? standingOf(player, view);
  const blundered = player.out === "wrong";
  const lit = player.seat === view.active;
  return (
    <li class={classes(styles.seat, surfaces.panel, lit && surfaces.lit, blundered && styles.blundered)}>
      <Portrait of={player} class={classes(styles.portrait, (player.away || player.out) && styles.absent)} />
      <Numeral of={player} table={view.players} class={styles.numeral} />
      <Fit class={classes(styles.name, player.out && styles.struck)}>{player.name}</Fit>
      <Fit class={styles.hand}>
        {counted(player.cards ?? 0, "card")} {player.program && <Machine of={player} />}
      </Fit>
      {status && (
        <Tag tone={status.tone} class={classes(styles.tag, blundered && motion.fade)}>
          <status.icon /> {status.text}
        </Tag>
      )}
    </li>
  );
}

interface Status {
  icon: LucideIcon;
  text: string;
  tone?: Tone;
}

/** What a player has said to this turn's suggestion. Those who are out are asked too. */
function partOf({ seat }: PlayerRow, view: TVView): Status | undefined {
  const news = latestTheory(view);
  if (!news?.thisTurn) return undefined;
  if (news.entry.passed?.includes(seat)) return { icon: X, text: "Has none", tone: "quiet" };
  if (news.entry.other !== seat) return undefined;
  return news.answer ? { icon: Check, text: "Showed", tone: "good" } : { icon: Eye, text: "Must show", tone: "good" };
}

function standingOf({ seat, out, away, timeOuts }: PlayerRow, { active }: TVView): Status | undefined {
  if (out) return { icon: Ban, text: out === "left" ? "Left" : "Out", tone: "bad" };
  if (away) return { icon: WifiOff, text: "Away", tone: "bad" };
  if (timeOuts) return { icon: Hourglass, text: counted(timeOuts, "time-out"), tone: "quiet" };
  return seat === active ? { icon: Search, text: "On the case" } : undefined;
}
