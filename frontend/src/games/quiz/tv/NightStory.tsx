import { Zap } from "lucide-preact";
import { Fit } from "../../../tv/Fit";
import motion from "../../../tv/motion.module.css";
import surfaces from "../../../tv/surfaces.module.css";
import { classes } from "../../../ui/classes";
import { Logo } from "../../../ui/Logo";
import { interval } from "../../../ui/words";
import type { Story } from "../quiz.gen";
import styles from "./NightStory.module.css";
import { ScoreChart } from "./ScoreChart";

/** The panel beside the podium. */
export function NightStory({ story, currency }: { story: Story; currency: string }) {
  const { fastest } = story;
  return (
    <section class={classes(styles.story, surfaces.panel, motion.fade)}>
      <h2>How the night went</h2>
      <ScoreChart story={story} currency={currency} />
      <footer>
        <Fit as="p" class={styles.fastest}>
          {fastest && (
            <>
              <Zap /> Fastest buzz{" "}
              <b>
                <bdi>{fastest.name}</bdi>, {interval(fastest.after)}
              </b>
            </>
          )}
        </Fit>
        <Logo />
      </footer>
    </section>
  );
}
