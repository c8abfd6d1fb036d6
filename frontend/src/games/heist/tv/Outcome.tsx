import { Ban, Sparkles } from "lucide-preact";
import { CardBack } from "../../../tv/CardBack";
import { Fit } from "../../../tv/Fit";
import motion from "../../../tv/motion.module.css";
import { classes } from "../../../ui/classes";
import { Portrait } from "../../../ui/Portrait";
import type { TVView } from "../heist.gen";
import { outcomeWords } from "./commentary";
import type { News } from "./news";
import styles from "./Outcome.module.css";

/** What the table said to a theory. A card that was shown stays face down. */
export function Outcome({ view, news }: { view: TVView; news: News }) {
  const { who, label, headline, urgent } = outcomeWords(view, news);
  const wrong = news.entry.what === "out";
  const Icon = wrong ? Ban : Sparkles;
  return (
    <div
      key={news.number}
      class={classes(styles.outcome, motion.fade, urgent && (wrong ? styles.wrong : styles.unanswered))}
    >
      {who ? <Portrait of={who} class={styles.sign} /> : <Icon class={styles.sign} />}
      <div class={styles.words}>
        <Fit as="p" class={styles.label}>
          {label}
        </Fit>
        <Fit as="p" class={styles.headline}>
          {headline}
        </Fit>
      </div>
      {news.answer && <CardBack mark="?" class={classes(styles.card, motion.rise)} />}
    </div>
  );
}
