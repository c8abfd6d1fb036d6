import { Fit } from "../../../tv/Fit";
import motion from "../../../tv/motion.module.css";
import { classes } from "../../../ui/classes";
import type { Topic } from "../quiz.gen";
import styles from "./RoundIntro.module.css";

const mostAtFullSize = 3;

interface Props {
  round: string;
  topics: Topic[];
  /** Leaves room for a banner below. */
  short?: boolean;
}

/** A round's name, and its categories coming in one by one. */
export function RoundIntro({ round, topics, short }: Props) {
  const described = topics.some((topic) => topic.description);
  return (
    <section class={classes(styles.intro, short && styles.short)}>
      <h2 class={classes(styles.round, motion.pop)}>{round}</h2>
      <ul class={classes(styles.topics, topics.length <= mostAtFullSize && styles.few)} aria-label="Categories">
        {topics
          .map((topic, place) => ({ ...topic, place }))
          .map(({ title, description, place }) => (
            <li key={place} class={motion.rise} style={{ "--turn": place + 1 }}>
              <Fit class={styles.title}>{title}</Fit>{" "}
              {described && (
                <Fit as="p" class={classes(styles.description, description && styles.ruled)}>
                  {description}
                </Fit>
              )}
            </li>
          ))}
      </ul>
    </section>
  );
}
