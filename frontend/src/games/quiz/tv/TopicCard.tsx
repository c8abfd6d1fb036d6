import { Fit } from "../../../tv/Fit";
import { Passage } from "../../../tv/Passage";
import surfaces from "../../../tv/surfaces.module.css";
import { classes } from "../../../ui/classes";
import type { Topic } from "../quiz.gen";
import styles from "./TopicCard.module.css";

interface Props {
  topic: Topic;
  /** Among the round's categories, from 0. Neighbours differ in colour or tilt. */
  place: number;
  wide: boolean;
  /** Keeps room for a description, so that the titles of a row line up. */
  described: boolean;
  class?: string;
}

/** A category and what the host says of it. It fills its positioned parent. */
export function TopicCard({ topic: { title, description }, place, wide, described, class: extra }: Props) {
  return (
    <div class={classes(styles.topic, surfaces.card, wide && styles.wide, place % 2 === 1 && styles.other, extra)}>
      <Fit class={styles.title}>{title}</Fit>{" "}
      {described && (
        <Passage text={description ?? ""} class={classes(styles.description, description && styles.ruled)} />
      )}
    </div>
  );
}
