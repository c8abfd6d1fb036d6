import { useState } from "preact/hooks";
import { Fit } from "../../../tv/Fit";
import motion from "../../../tv/motion.module.css";
import surfaces from "../../../tv/surfaces.module.css";
import { classes } from "../../../ui/classes";
import { prefersStillness } from "../../../ui/stillness";
import type { Topic } from "../quiz.gen";
import { Announcement } from "./Announcement";
import styles from "./RoundIntro.module.css";
import { TopicCard } from "./TopicCard";

const mostAtFullSize = 3;

interface Props {
  round: string;
  topics: Topic[];
  /** Gives each category the middle of the stage in turn, before it takes its place in the row. */
  announced?: boolean;
  /** Leaves room for a banner below. */
  short?: boolean;
}

/** A round's name, and its categories coming in one by one. */
export function RoundIntro({ round, topics, announced, short }: Props) {
  const [placed, setPlaced] = useState(announced && !prefersStillness() ? 0 : Number.POSITIVE_INFINITY);
  const next = topics[placed];
  const described = topics.some((topic) => topic.description);
  const few = topics.length <= mostAtFullSize;
  return (
    <section class={classes(styles.intro, surfaces.ground, surfaces.marquee, short && styles.short)}>
      <div class={classes(styles.sign, surfaces.plaque, surfaces.taped, motion.pop)}>
        <Fit as="h2" class={classes(styles.round, surfaces.headline)}>
          {round}
        </Fit>
      </div>
      <div class={styles.floor}>
        <ul class={classes(styles.topics, few && styles.few, next && styles.waiting)} aria-label="Categories">
          {topics
            .map((topic, place) => ({ topic, place }))
            .map(({ topic, place }) => (
              <li key={place} style={{ "--turn": announced ? 0 : place + 1 }}>
                {place < placed && (
                  <TopicCard topic={topic} place={place} wide={few} described={described} class={motion.rise} />
                )}
              </li>
            ))}
        </ul>
        {next && (
          <Announcement
            key={placed}
            topic={next}
            place={placed}
            of={topics.length}
            onDone={() => setPlaced(placed + 1)}
          />
        )}
      </div>
    </section>
  );
}
