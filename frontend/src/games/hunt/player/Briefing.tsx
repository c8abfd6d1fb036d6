import { classes } from "../../../ui/classes";
import { Face } from "../face/Face";
import { markUp, Rich } from "../Rich";
import styles from "./Briefing.module.css";
import { Button } from "./Button";
import { Note } from "./Note";
import parts from "./parts.module.css";
import { usePlay } from "./play";

/** The villain's letter, the rules, and the button that starts the team's clock. */
export function Briefing() {
  const { view, say, visitor, locator } = usePlay();
  const { title, letter, rules } = view.intro;
  const starting = visitor.pending("start").length > 0;
  return (
    <>
      <article class={classes(parts.card, styles.letter)}>
        <Face class={parts.portrait} face={view.face} />
        <h1 class={parts.title} dir="auto">
          {title || view.name}
        </h1>
        <Rich text={letter} />
        <p class={styles.signature} dir="auto">
          {view.villain || say.villain}
        </p>
      </article>
      {rules.length > 0 && (
        <section class={parts.card}>
          <h2 class={parts.heading}>{say.rules}</h2>
          <ol class={styles.rules}>
            {rules.map((rule) => (
              <li key={rule} dir="auto">
                {markUp(rule)}
              </li>
            ))}
          </ol>
        </section>
      )}
      {!isSecureContext && !locator.atDesk && <Note>{say.insecure}</Note>}
      {view.unready && <Note>{say.unready}</Note>}
      <div class={styles.start}>
        <Button main disabled={view.unready || starting} onClick={() => visitor.send("start", {})}>
          {say.start}
        </Button>
        <p class={parts.small}>{say.startHint}</p>
      </div>
    </>
  );
}
