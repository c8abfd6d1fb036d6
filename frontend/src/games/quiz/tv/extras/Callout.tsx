import { Fit } from "../../../../tv/Fit";
import motion from "../../../../tv/motion.module.css";
import surfaces from "../../../../tv/surfaces.module.css";
import { classes } from "../../../../ui/classes";
import { isolated, money } from "../../../../ui/words";
import type { Callout as Call } from "../../quiz.gen";
import styles from "./Callout.module.css";
import { Party } from "./Party";

/** One contestant's word against another's, on the whole stage: first the accusation, then the truth. */
export function Callout({ call, currency }: { call: Call; currency: string }) {
  const { caller, accused, clue, verdict } = call;
  const { shout, stamp, report } = wordsOf(call);
  const upheld = verdict?.kind === "caughtCheat" || verdict?.kind === "caughtSandbag";
  const cleared = verdict && !upheld;
  const [payee, paid] = cleared ? [accused, verdict.accused] : [caller, verdict?.caller];
  return (
    <section class={classes(styles.callout, surfaces.ground, surfaces.marquee)} aria-label="Callout">
      <div key={shout} class={classes(styles.sign, surfaces.plaque, surfaces.taped, motion.pop)}>
        <Fit as="h1" class={classes(styles.shout, surfaces.headline)}>
          {shout}
        </Fit>
      </div>
      <div class={styles.floor}>
        <Party
          who={accused}
          part="The suspect"
          stamp={stamp}
          cleared={cleared}
          change={verdict?.accused}
          currency={currency}
        />
        <div class={styles.between}>
          <div key={shout} class={classes(styles.arrow, !upheld && styles.leftward, motion.pop)}>
            <Fit as="p" class={styles.handover}>
              {paid
                ? `${money(paid, currency)} to ${isolated(payee.name)}`
                : verdict
                  ? "Nothing to collect"
                  : "I accuse!"}
            </Fit>
          </div>
          <div class={classes(styles.report, surfaces.card, surfaces.pinned, motion.rise)} role="status">
            <Fit as="h2" class={styles.clue}>
              {clue}
            </Fit>
            <Fit as="p" class={styles.story}>
              {report}
            </Fit>
          </div>
        </div>
        <Party who={caller} part="The accuser" change={verdict?.caller} currency={currency} />
      </div>
    </section>
  );
}

function wordsOf({ caller, accused, right, verdict }: Call): { shout: string; stamp?: string; report: string } {
  const [accuser, suspect] = [isolated(caller.name), isolated(accused.name)];
  switch (verdict?.kind) {
    case undefined:
      return {
        shout: "Called out!",
        report: `${accuser} says ${suspect} ${right ? "cheated" : "missed on purpose"}. Whoever is wrong pays.`,
      };
    case "caughtCheat":
      return { shout: "Caught!", stamp: "Cheat", report: `${suspect} cheated, and ${accuser} saw through it.` };
    case "caughtSandbag":
      return { shout: "Caught!", stamp: "Sandbag", report: `${suspect} missed on purpose, and now it will not pay.` };
    case "tookBait":
      return {
        shout: "It’s a trap!",
        stamp: "Bait",
        report: `${suspect} baited this clue, so ${accuser} pays double.`,
      };
    default:
      return { shout: "Innocent!", stamp: "Cleared", report: `${suspect} played it straight, so ${accuser} pays.` };
  }
}
