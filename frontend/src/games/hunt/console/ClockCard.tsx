import { Ellipsis, Eraser, Flag, Pause, Play, RotateCcw, TextCursorInput, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { Button } from "../../../host/controls/Button";
import { Menu } from "../../../host/controls/Menu";
import { ask } from "../../../host/controls/Question";
import { Row } from "../../../host/controls/Row";
import { Section } from "../../../host/controls/Section";
import { AskText } from "../../../host/settings/AskText";
import type { SteerClock } from "../hunt.gen";
import { singly } from "../singly";
import styles from "./console.module.css";
import { useSteering } from "./steering";
import { TeamClock } from "./TeamClock";

const nextSteps = {
  ready: ["started", "Start", Play],
  running: ["paused", "Pause", Pause],
  paused: ["resumed", "Resume", Play],
  stopped: ["resumed", "Resume", Play],
} as const;

const jokers = [
  ["hint", "Free hint"],
  ["freeze", "Freeze"],
] as const;

/** A team's clock and jokers, and what can be done to the team as a whole. */
export function ClockCard() {
  const { view, team: row, send, hands } = useSteering();
  const { id: team, name, clock } = row;
  const [renaming, setRenaming] = useState(false);
  const [what, label, Icon] = nextSteps[clock.state];
  const steer = (what: SteerClock["what"]) => send("steerClock", { team, what });
  const surely = (yes: string, text: string, run: () => unknown) => async () => {
    if (await ask({ title: `${yes}: ${name}?`, text, yes, danger: true })) run();
  };

  const finish = surely("Finish", "Their clock stops, and their phones show the finale.", () => steer("ended"));
  const reset = surely("Reset", "Their clock is full again, and waits for Start. They keep their stations.", () =>
    steer("reset"),
  );
  const wipe = surely("Wipe", "They go back to the start, and lose their progress, chat and log.", () =>
    send("wipe", { team }),
  );
  const remove = surely("Delete", "Its progress is lost, and its players join the first team.", () =>
    send("removeTeam", { team }),
  );
  const items = [
    { label: "Rename the team", icon: <TextCursorInput />, onChoose: () => setRenaming(true) },
    { label: "Wipe its progress", icon: <Eraser />, danger: true, onChoose: wipe },
    { label: "Delete the team", icon: <Trash2 />, danger: true, disabled: view.tv.teams.length < 2, onChoose: remove },
  ];
  const menu = hands && (
    <Menu label={`More for ${name}`} items={items}>
      <Ellipsis />
    </Menu>
  );

  return (
    <Section class={styles.card} title="Clock and jokers" aside={menu}>
      <TeamClock team={row} large />
      {hands && (
        <>
          <Row>
            <Button look="primary" onClick={singly(() => steer(what))}>
              <Icon /> {label}
            </Button>
            <Button disabled={clock.state === "ready" || clock.state === "stopped"} onClick={finish}>
              <Flag /> Finish
            </Button>
            <Button disabled={clock.state === "ready"} onClick={reset}>
              <RotateCcw /> Reset
            </Button>
          </Row>
          <div class={styles.minutes}>
            {[-5, -1, 1, 5].map((minutes) => (
              <Button key={minutes} onClick={() => send("addTime", { team, minutes })}>
                {minutes < 0 ? "−" : "+"}
                {Math.abs(minutes)} min
              </Button>
            ))}
          </div>
        </>
      )}
      <ul>
        {jokers.map(([joker, title]) => {
          const held = view.jokers.includes(joker);
          const verb = held ? "Take" : "Give back";
          return (
            <li key={joker} class={styles.line}>
              <span class={styles.words}>
                <b>{title}</b>: {held ? "still theirs" : "gone"}
              </span>
              {hands && (
                <Button
                  aria-label={`${verb}: ${title}`}
                  onClick={singly(() => send("setJoker", { team, joker, held: !held }))}
                >
                  {verb}
                </Button>
              )}
            </li>
          );
        })}
      </ul>
      {renaming && (
        <AskText
          title="Rename the team"
          label="Name"
          hint="Their phones and the TV show it."
          initial={name}
          yes="Rename"
          onAnswer={(name) => void send("renameTeam", { team, name })}
          onClose={() => setRenaming(false)}
        />
      )}
    </Section>
  );
}
