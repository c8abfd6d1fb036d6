import type { Asking } from "./assistants.gen";
import styles from "./Terms.module.css";

/** What an app asks for, as the owner must see it before saying yes. */
export function Terms({ app }: { app: Asking }) {
  return (
    <dl class={styles.terms}>
      <dt>It calls itself</dt>
      <dd dir="auto">{app.name}</dd>
      <dt>Your approval goes to</dt>
      <dd>
        <code>{app.redirect}</code>
        <small>Check this address: an app can give itself any name.</small>
      </dd>
      <dt>It may</dt>
      <dd>Create games, and read, change and watch those that you open to assistants.</dd>
      <dt>It can never</dt>
      <dd>Delete or share a game, run one, or change your settings.</dd>
    </dl>
  );
}
