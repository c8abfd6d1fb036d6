import { useEffect, useState } from "preact/hooks";
import { Fit } from "../../../tv/Fit";
import motion from "../../../tv/motion.module.css";
import { classes } from "../../../ui/classes";
import type { TVView } from "../heist.gen";
import { playerName } from "../story";
import styles from "./Blunder.module.css";
import { line } from "./commentary";
import { latest } from "./news";
import { Trio } from "./Trio";

/** Short, since the next player's clock is running. */
const millisShown = 4500;

/** A wrong accusation takes over the floor plan for a moment, unless it was made before the screen came on. */
export function Blunder({ view }: { view: TVView }) {
  const news = latest(view, ({ why }) => why === "wrong");
  const number = news?.number ?? -1;
  const [told, setTold] = useState(number);
  useEffect(() => {
    const timer = setTimeout(() => setTold(number), millisShown);
    return () => clearTimeout(timer);
  }, [number]);
  if (!news || number <= told) return null;
  return (
    <section key={number} class={classes(styles.blunder, motion.fade)} aria-label="Wrong accusation">
      <Fit as="h2" class={styles.title}>
        {line(`${playerName(view, news.entry.seat)} accuses`)}
      </Fit>
      <Trio cards={view.cards} theory={news.entry.theory} class={styles.cards} />
      <p class={classes(styles.stamp, motion.pop)}>Wrong!</p>
    </section>
  );
}
