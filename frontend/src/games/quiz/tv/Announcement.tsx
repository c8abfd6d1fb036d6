import { readingTime } from "../../../tv/pages";
import type { Topic } from "../quiz.gen";
import styles from "./Announcement.module.css";
import { TopicCard } from "./TopicCard";

/** A description that takes longer can be finished once the category is in the row. */
const longestMoment = 7000;

interface Props {
  topic: Topic;
  /** From 0, among `of` categories. */
  place: number;
  of: number;
  onDone(): void;
}

/** One category's moment: it comes on large, stays long enough to be read, and makes for its place in the row. */
export function Announcement({ topic, place, of, onDone }: Props) {
  const { title, description = "" } = topic;
  const moment = Math.min(longestMoment, readingTime(title + description));
  return (
    <div
      class={styles.announcement}
      style={{ "--moment": `${moment}ms`, "--towards": (place + 0.5) / of - 0.5 }}
      onAnimationEnd={({ target, currentTarget }) => target === currentTarget && onDone()}
    >
      <div class={styles.act}>
        <TopicCard topic={topic} place={place} wide described={Boolean(description)} />
        <p class={styles.number}>
          Category {place + 1} of {of}
        </p>
      </div>
    </div>
  );
}
