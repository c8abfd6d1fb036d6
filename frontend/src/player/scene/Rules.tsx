import styles from "./Rules.module.css";

interface Props {
  rules: { title: string; text: string; house?: boolean }[];
}

export function Rules({ rules }: Props) {
  return (
    <dl class={styles.rules}>
      {rules.map(({ title, text, house }) => (
        <div key={title}>
          <dt>
            {title} {house && <small>House rule</small>}
          </dt>
          <dd>{text}</dd>
        </div>
      ))}
    </dl>
  );
}
