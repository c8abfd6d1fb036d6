import { Option } from "../../../host/controls/Option";
import { Row } from "../../../host/controls/Row";
import { useEditing, useFields } from "./editing";
import styles from "./editor.module.css";
import { Amount, Card } from "./fields";

export function ClockTab() {
  const { timeLimit, seconds, tries, hints } = useEditing().review.limits;
  const setting = useFields(({ settings }) => settings);
  const dice = useFields(({ settings }) => settings.dice);
  const quiz = useFields(({ settings }) => settings.quiz);
  const { value: stored, set: setCosts } = setting("hint_penalty_sec");
  const costs = Array.from({ length: hints }, (_, hint) => stored[Math.min(hint, stored.length - 1)] ?? 0);
  const arrival = setting("require_arrival");
  return (
    <div class={styles.form}>
      <Card title="The clock" aside="In minutes. When the time is up, the game goes on in overtime">
        <Row even>
          <Amount label="Time limit" unit={60} range={timeLimit} bound={setting("time_limit_sec")} />
          <Amount label="The freeze joker lasts" unit={60} range={seconds} bound={setting("freeze_sec")} />
        </Row>
        <Row even>
          {[...costs.entries()].map(([hint, value]) => (
            <Amount
              key={hint}
              label={`Hint ${hint + 1} costs`}
              unit={60}
              range={seconds}
              bound={{ value, set: (cost) => setCosts(costs.map((other, at) => (at === hint ? cost : other))) }}
            />
          ))}
        </Row>
      </Card>
      <Card title="Winning time back" aside="With no tries, a way is not offered">
        <Amount label="From this many minutes left" unit={60} range={seconds} bound={setting("low_time_sec")} />
        <Row even>
          <Amount label="Rolls of the dice" range={tries} bound={dice("tries")} />
          <Amount label="Minutes for a win" unit={60} range={seconds} bound={dice("bonus_sec")} />
        </Row>
        <Row even>
          <Amount label="Quiz questions" range={tries} bound={quiz("tries")} />
          <Amount label="Minutes for a right answer" unit={60} range={seconds} bound={quiz("bonus_sec")} />
        </Row>
      </Card>
      <Card title="Arriving">
        <Option
          label="Tasks appear only on arrival"
          hint="By GPS, or by the station card’s code. Otherwise each task is shown at once."
          checked={arrival.value}
          onChange={arrival.set}
        />
      </Card>
    </div>
  );
}
