import { useModule } from "../ui/lazy";
import styles from "./Licences.module.css";

const load = () => import("virtual:licences");

/** Everything that Parlor is built from. The texts are long, and so are fetched only now. */
export function Licences() {
  const credits = useModule(load)?.default;
  return (
    <ul class={styles.licences} aria-label="Licences">
      {credits?.map(({ name, version, text }) => (
        <li key={`${name} ${version}`}>
          <details>
            <summary>
              {name} <small>{version}</small>
            </summary>
            <pre>{text}</pre>
          </details>
        </li>
      ))}
    </ul>
  );
}
