import { Table } from "../../../tv/Table";
import type { TVView } from "../blanks.gen";
import { Choosing } from "./Choosing";
import { Entries } from "./Entries";
import { Pile } from "./Pile";
import { Progress } from "./Progress";
import { QuestionCard } from "./QuestionCard";
import styles from "./Round.module.css";
import { TurningCard } from "./TurningCard";
import { Winner } from "./Winner";

/** The table, from the choice of a question to its winner. */
export function Round({ view }: { view: TVView }) {
  const { phase, question, entries = [], entryCount = 0, win } = view;
  const latest = entries[entries.length - 1];
  if (win) {
    return (
      <Table class={styles.result}>
        <QuestionCard key="won" question={win.question} cards={win.cards} won />
        <Winner win={win} entries={entries} />
        <Progress view={view} />
      </Table>
    );
  }
  if (question && phase === "judging") {
    return (
      <Table class={styles.judging}>
        <QuestionCard key="aside" question={question} narrow />
        <Entries entries={entries} />
        <Progress view={view} narrow />
      </Table>
    );
  }
  const played = view.players.filter(({ doing }) => doing === "done").length;
  return (
    <Table class={styles.asking}>
      {!question ? (
        <Choosing />
      ) : latest ? (
        <TurningCard key={entries.length} number={entries.length}>
          <QuestionCard question={question} cards={latest.cards} still />
        </TurningCard>
      ) : (
        <QuestionCard question={question} />
      )}
      <Progress view={view}>
        {question && <Pile count={phase === "revealing" ? entryCount : played} turned={entries.length} />}
      </Progress>
    </Table>
  );
}
