import { Fit } from "../../../tv/Fit";
import surfaces from "../../../tv/surfaces.module.css";
import { classes } from "../../../ui/classes";
import type { TVView } from "../heist.gen";
import { playerName } from "../story";
import { line } from "./commentary";
import styles from "./Evidence.module.css";
import { latestTheory, type News } from "./news";
import { Outcome } from "./Outcome";
import { Trio } from "./Trio";

/** The latest theory, and what came of it. Before there is one, the three hidden cards lie here. */
export function Evidence({ view }: { view: TVView }) {
  const news = latestTheory(view);
  return (
    <section class={classes(styles.evidence, surfaces.panel, surfaces.pinned)} aria-label="Evidence">
      <Fit as="h2" class={styles.title}>
        {news ? titleOf(view, news) : "Three cards are hidden"}
      </Fit>
      <Trio key={news?.number} cards={view.cards} theory={news?.entry.theory} class={styles.cards} />
      {news && <Outcome view={view} news={news} />}
    </section>
  );
}

function titleOf(view: TVView, { entry, thisTurn }: News): string {
  const verb = entry.what === "out" ? "accused" : thisTurn ? "suggests" : "suggested";
  return line(`${playerName(view, entry.seat)} ${verb}`);
}
