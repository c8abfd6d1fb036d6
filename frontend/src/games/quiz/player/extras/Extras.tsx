import { KeyRound } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { classes } from "../../../../ui/classes";
import type { ExtrasView, PlayerView } from "../../quiz.gen";
import { Header } from "../Header";
import { isTyped } from "../kind";
import { BackRival } from "./BackRival";
import { Briefing } from "./Briefing";
import { CallAtHand } from "./CallAtHand";
import { Calls } from "./Calls";
import { CardHint } from "./CardHint";
import styles from "./Extras.module.css";
import { FirstDibs } from "./FirstDibs";
import { keepKeysApart, useLetter } from "./keys";
import { OwnDeeds } from "./OwnDeeds";
import { SecretDrawer } from "./SecretDrawer";

interface Props {
  view: PlayerView;
  extras: ExtrasView;
  /** What the phone would show without them. */
  children: ComponentChildren;
}

/** The phone in a round with extras: the key, its drawer, and the scenes that interrupt the classic game. */
export function Extras({ view, extras, children }: Props) {
  const [open, setOpen] = useState(false);
  const racing = inRace(view);
  const occasion = occasionOf(view);
  const interlude = interludeOf(view, extras);
  const keys = keepKeysApart(racing);

  // The drawer must not hide news, nor grow under a thumb that is still buzzing. It stays open into a race, to peek.
  useLayoutEffect(() => {
    if (occasion === "race") return;
    setOpen(false);
    if (document.activeElement instanceof HTMLButtonElement) document.activeElement.blur();
  }, [occasion]);
  useLetter("k", () => setOpen(!open));

  return (
    <>
      <Header view={view}>
        <button
          type="button"
          class={styles.key}
          aria-label="Secret drawer"
          aria-expanded={open}
          aria-keyshortcuts="K"
          onKeyDown={keys}
          onClick={() => setOpen(!open)}
        >
          <KeyRound />
        </button>
      </Header>
      <div class={styles.stage}>
        {open && <SecretDrawer key={racing} view={view} on={extras.on} racing={racing} onHide={() => setOpen(false)} />}
        <div class={classes(styles.scene, open && !racing && styles.covered)}>
          {view.drawer?.last && <Calls view={view} extras={extras} drawer={view.drawer} last={view.drawer.last} />}
          {interlude ?? children}
          {!interlude && view.drawer?.mayPlay && <CardHint />}
          {!interlude && lull(view) && view.drawer?.played && <CardHint played={view.drawer.played} />}
        </div>
      </div>
    </>
  );
}

function inRace({ clue, phase }: PlayerView): boolean {
  return clue !== undefined && phase !== "settled" && !clue.wager && !isTyped(clue);
}

function lull({ phase }: PlayerView): boolean {
  return phase === "settled" || phase === "picking" || phase === "intro";
}

function hasDibs({ phase, clue, me }: PlayerView): boolean {
  return phase === "offering" && clue?.floor?.seat === me.seat;
}

/** Changes whenever the phone has something new to show or to ask. */
function occasionOf(view: PlayerView): string {
  if (hasDibs(view)) return "dibs";
  if (inRace(view)) return "race";
  if (view.extras?.callout) return "callout";
  if (view.extras?.briefing) return "briefing";
  return view.phase === "settled" ? "picking" : view.phase;
}

function interludeOf(view: PlayerView, { on, briefing, callout, reckoning }: ExtrasView) {
  const { drawer, clue } = view;
  if (briefing) return <Briefing on={on} />;
  if (callout) return <CallAtHand view={view} callout={callout} />;
  if (reckoning) return <OwnDeeds view={view} deeds={reckoning.deeds ?? []} />;
  if (drawer?.betting) return <BackRival view={view} drawer={drawer} betting={drawer.betting} />;
  if (clue && hasDibs(view)) return <FirstDibs view={view} clue={clue} />;
  return undefined;
}
