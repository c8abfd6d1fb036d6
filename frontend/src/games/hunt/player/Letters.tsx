import parts from "./parts.module.css";
import { usePlay } from "./play";

/** Those that the team has won so far. */
export function Letters() {
  const { view, say } = usePlay();
  if (view.letters.length === 0) return null;
  return (
    <section class={parts.card} aria-label={say.letters}>
      <h2 class={parts.label}>{say.letters}</h2>
      <ul class={parts.tiles}>
        {[...view.letters.entries()].map(([at, letter]) => (
          <li key={at} class={parts.tile}>
            {letter}
          </li>
        ))}
      </ul>
    </section>
  );
}
