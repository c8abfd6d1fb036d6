import { useEditing, useFields } from "./editing";
import styles from "./editor.module.css";
import { Card, Line, Lines, markupHint, Prose } from "./fields";

export function Story() {
  const { name, line, text, list } = useEditing().review.limits;
  const setting = useFields(({ settings }) => settings);
  const intro = useFields(({ settings }) => settings.intro);
  return (
    <div class={styles.form}>
      <Card title="The briefing" aside={markupHint}>
        <Line label="The villain’s name" most={name} bound={setting("villain")} />
        <Line label="The letter’s heading" most={name} bound={intro("title")} />
        <Prose label="The letter" rows={8} most={text} bound={intro("letter")} />
        <Lines label="Rules" count={list} most={line} bound={intro("rules")} />
      </Card>
      <Card title="What the villain says" aside="Where you write nothing, Parlor has lines of its own">
        <Lines label="After a wrong answer" count={list} most={line} bound={setting("taunts")} />
        <Lines label="After a right answer" count={list} most={line} bound={setting("cheers")} />
        <Prose label="When time runs low" most={line} bound={setting("low_time_text")} />
        <Prose label="When time is up" most={line} bound={setting("time_up_text")} />
      </Card>
    </div>
  );
}
