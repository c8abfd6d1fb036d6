import { ArrowLeft, ChevronUp } from "lucide-preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useSend } from "../../../../connection/context";
import { Button } from "../../../../player/Button";
import { classes } from "../../../../ui/classes";
import { counted, isolated, money } from "../../../../ui/words";
import type { PowerUp } from "../../extras";
import type { Commands, Drawer, Extras, PlayerView, Slot } from "../../quiz.gen";
import { Tiles } from "../Tiles";
import { Briefing } from "./Briefing";
import { CardPlay } from "./CardPlay";
import { CheatSheet } from "./CheatSheet";
import { Compartment } from "./Compartment";
import { Hand } from "./Hand";
import { keepKeysApart } from "./keys";
import { Pill } from "./Pill";
import { Sandbag } from "./Sandbag";
import styles from "./SecretDrawer.module.css";

interface Props {
  view: PlayerView;
  on: Extras;
  /** It then holds only what a race needs, and leaves the buzzer live beneath it. */
  racing: boolean;
  onHide(): void;
}

type Page = "rules" | "bait" | { card: PowerUp };

/** A player's secrets. Its shape depends on what is switched on, and never on what they hold. */
export function SecretDrawer({ view, on, racing, onHide }: Props) {
  const send = useSend<Commands>();
  const [page, setPage] = useState<Page>();
  const { drawer, currency } = view;
  const grid = drawer?.mayBait ? (drawer.baitGrid ?? view.grid) : undefined;
  const back = () => setPage(undefined);

  // The button that turned the page is gone, and the focus with it.
  const self = useRef<HTMLElement>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: it follows the page.
  useLayoutEffect(() => self.current?.focus(), [page]);

  async function layBait(slot: Slot) {
    if (await send("bait", { slot })) back();
  }

  function leaf(drawer: Drawer) {
    if (page === "rules") return <Briefing on={on} />;
    if (page === "bait" && grid) {
      return <Tiles heading="Lay your bait" grid={grid} currency={currency} onChoose={layBait} />;
    }
    if (typeof page === "object") return <CardPlay view={view} drawer={drawer} card={page.card} onPlayed={onHide} />;
    return undefined;
  }

  const shown = drawer ? leaf(drawer) : <Briefing on={on} />;
  return (
    <section
      ref={self}
      class={classes(styles.drawer, racing && styles.ajar)}
      aria-label="Secret drawer"
      tabIndex={-1}
      onKeyDown={(event) => (event.key === "Escape" ? onHide() : keepKeysApart(racing)(event))}
    >
      {!racing && (
        <header class={styles.top}>
          {drawer && shown ? (
            <Pill onClick={back}>
              <ArrowLeft /> Back
            </Pill>
          ) : (
            <h1>Secret drawer</h1>
          )}
          <Pill onClick={onHide}>
            <ChevronUp /> Hide
          </Pill>
        </header>
      )}
      {shown ??
        (drawer && (
          <div class={styles.contents}>
            {on.cheatSheet && <CheatSheet sheet={drawer.sheet ?? []} risky={on.callouts} racing={racing} />}
            {on.sandbag && <Sandbag drawer={drawer} currency={currency} />}
            {racing && !on.cheatSheet && !on.sandbag && <p>There is nothing to do here until this clue is over.</p>}
            {!racing && (
              <>
                {on.bait && (
                  <Compartment
                    title="Bait"
                    state={drawer.bait?.name ?? "Not laid"}
                    line={
                      grid || drawer.bait ? "A wrong callout there pays you double." : "Lay it while the board is up."
                    }
                  >
                    <Pill
                      label={drawer.bait ? "Move bait" : "Lay bait"}
                      disabled={!grid}
                      onClick={() => setPage("bait")}
                    >
                      {drawer.bait ? "Move" : "Lay"}
                    </Pill>
                  </Compartment>
                )}
                {on.powerUps && <Hand drawer={drawer} onChoose={(card) => setPage({ card })} />}
                {on.rivals && (
                  <Compartment
                    title="Your bet"
                    state={
                      drawer.bet ? `${money(drawer.bet.amount, currency)} on ${isolated(drawer.bet.rival)}` : "None"
                    }
                    line="Bets are settled as the round ends."
                  />
                )}
                {on.callouts && (
                  <Compartment
                    title="Callouts"
                    state={`${counted(drawer.calls ?? 0, "call")} left`}
                    line="They come up by themselves after a clue."
                  />
                )}
                <Button quiet onClick={() => setPage("rules")}>
                  House rules
                </Button>
              </>
            )}
          </div>
        ))}
    </section>
  );
}
