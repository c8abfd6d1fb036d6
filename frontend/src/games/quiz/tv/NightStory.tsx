import { Zap } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { Fit } from "../../../tv/Fit";
import motion from "../../../tv/motion.module.css";
import surfaces from "../../../tv/surfaces.module.css";
import { classes } from "../../../ui/classes";
import { Logo } from "../../../ui/Logo";
import { interval, isolated } from "../../../ui/words";
import { marginOf } from "../figures";
import type { Story } from "../quiz.gen";
import { Mentions } from "./Mentions";
import styles from "./NightStory.module.css";
import { ScoreChart } from "./ScoreChart";

const pageTime = 12_000;

/** The panel beside the podium. It turns by itself from the chart to the awards and the closest races. */
export function NightStory({ story, currency }: { story: Story; currency: string }) {
  const { fastest, honours = [], races = [] } = story;
  const awards = honours.map((honour) => ({ guest: honour, occasion: honour.title, remark: honour.for }));
  const finishes = races.map(({ clue, winner, runnerUp, margin }) => ({
    guest: winner,
    occasion: clue,
    remark: `beat ${isolated(runnerUp.name)} by ${marginOf(margin)}`,
  }));
  const pages = [
    { title: "How the night went", body: <ScoreChart story={story} currency={currency} /> },
    { title: "Awards", body: awards.length > 0 && <Mentions key="awards" of={awards} /> },
    { title: "Closest races", body: finishes.length > 0 && <Mentions key="races" of={finishes} /> },
  ].filter(({ body }) => body);

  const [turned, setTurned] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTurned((times) => times + 1), pageTime);
    return () => clearInterval(timer);
  }, []);
  const page = pages[turned % pages.length];
  return (
    <section class={classes(styles.story, surfaces.panel, motion.fade)}>
      <h2>{page?.title}</h2>
      {page?.body}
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
