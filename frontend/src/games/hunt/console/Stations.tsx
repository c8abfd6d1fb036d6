import { Check } from "lucide-preact";
import { Button } from "../../../host/controls/Button";
import { Section } from "../../../host/controls/Section";
import { counted } from "../../../ui/words";
import type { MarkStation } from "../hunt.gen";
import { singly } from "../singly";
import styles from "./console.module.css";
import { useSteering } from "./steering";

export function Stations() {
  const { view, team, send, hands } = useSteering();
  const aside = `${counted(team.hints, "hint")} · ${counted(team.misses, "wrong answer")}`;
  return (
    <Section class={styles.card} title="Stations" aside={aside}>
      <ol>
        {view.stations.map(({ id, title, icon, code, answers, current, arrived, solved, taken, hints }, at) => {
          const mark = (what: MarkStation["what"], label: string) =>
            hands && (
              <Button
                key={what}
                aria-label={`${label}: station ${at + 1}`}
                onClick={singly(() => send("markStation", { team: team.id, station: id, what }))}
              >
                {label}
              </Button>
            );
          const state = solved ? "Solved" : arrived && "Arrived";
          const facts = [
            state,
            `code ${code}`,
            `answer “${answers[0] ?? ""}”`,
            hints > 0 && `${taken} of ${hints} hints`,
          ];
          return (
            <li key={id} class={styles.line} aria-current={current && "step"}>
              <span class={styles.words}>
                <b>
                  {at + 1}. {icon} <bdi>{title}</bdi> {solved && <Check />}
                </b>
                <span class={styles.quiet}>{facts.filter(Boolean).join(" · ")}</span>
              </span>
              {taken > 0 && mark("hintsReturned", "Hints back")}
              {arrived ? mark("reopened", solved ? "Reopen" : "Not there") : mark("arrived", "Arrived")}
              {!solved && mark("solved", "Solved")}
            </li>
          );
        })}
      </ol>
    </Section>
  );
}
