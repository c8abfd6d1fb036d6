import type { Topic } from "../quiz.gen";
import styles from "./Topics.module.css";

/** Categories for the host to read out. */
export function Topics({ title, topics }: { title: string; topics: Topic[] }) {
  return (
    <section class={styles.topics}>
      <h2>{title}</h2>
      <ul>
        {[...topics.entries()].map(([at, topic]) => (
          <li key={at} dir="auto">
            <b>{topic.title}</b>
            {topic.description}
          </li>
        ))}
      </ul>
    </section>
  );
}
