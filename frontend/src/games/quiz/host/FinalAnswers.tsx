import { Check, Eye, EyeOff, X } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../../host/controls/Button";
import { Section } from "../../../host/controls/Section";
import { useKeys } from "../../../host/keys";
import { listed } from "../../../ui/words";
import type { AnswerGroup } from "../quiz.gen";
import styles from "./FinalAnswers.module.css";
import type { Running } from "./running";

const verdicts = { right: "Right", wrong: "Wrong", unjudged: "No ruling yet" };

interface Props {
  quiz: Running;
  groups: AnswerGroup[];
  /** It is then in a dialog, which the room can read. */
  onStage?: boolean;
}

/** What was typed for the Final or for a clue, equal answers together, to be ruled on. */
export function FinalAnswers({ quiz: { view, send }, groups, onStage }: Props) {
  const judging = view.can.judge;
  const [chosen, choose] = useState(0);
  const spotlit = view.tv.final?.spotlight;
  const last = groups.length - 1;
  const current = judging
    ? Math.min(chosen, last)
    : groups.findIndex((group) => group.guests.some(({ seat }) => seat === spotlit?.seat));
  const list = useRef<HTMLUListElement>(null);
  useEffect(() => void list.current?.children[current]?.scrollIntoView({ block: "nearest" }), [current]);

  const seatOf = (at: number) => groups[at]?.guests[0]?.seat ?? "";
  const hide = (at: number) => send("hideAnswer", { seat: seatOf(at), hidden: !groups[at]?.hidden });
  function judge(at: number, right: boolean) {
    void send("judge", { seat: seatOf(at), right });
    choose(Math.min(at + 1, last));
  }
  useKeys(
    {
      y: judging && (() => judge(current, true)),
      n: judging && (() => judge(current, false)),
      h: current >= 0 && (() => hide(current)),
      ArrowUp: () => choose(Math.max(current - 1, 0)),
      ArrowDown: () => choose(Math.min(current + 1, last)),
    },
    { inDialog: onStage },
  );
  const advice = view.tv.final ? "Rule now in private, or as each is revealed" : "A miss costs nothing";

  return (
    <Section title="Answers" aside={judging ? advice : spotlit && `On the TV: ${spotlit.name}`}>
      <ul ref={list} class={styles.answers}>
        {groups.map(({ text, guests, likely, verdict, hidden }, at) => (
          <li key={seatOf(at)} aria-current={at === current} data-verdict={verdict}>
            <div>
              <b dir="auto">
                {(onStage && hidden ? "Hidden answer" : text) || (view.tv.noPhones ? "On paper" : "No answer")}
              </b>{" "}
              {likely && <mark>Likely match</mark>}
              <small>
                {listed(
                  guests.slice(0, 4).map(({ name }) => name),
                  guests.length,
                )}
              </small>
            </div>
            {text && (
              <Button
                look="bare"
                aria-pressed={hidden ?? false}
                aria-label="Hide from the TV"
                title="Hide from the TV"
                onClick={() => hide(at)}
              >
                {hidden ? <EyeOff /> : <Eye />} {hidden && "Hidden"}
              </Button>
            )}
            {judging ? (
              <>
                <Button
                  class={styles.wrong}
                  aria-pressed={verdict === "wrong"}
                  aria-label="Wrong"
                  onClick={() => judge(at, false)}
                >
                  <X />
                </Button>
                <Button
                  class={styles.right}
                  aria-pressed={verdict === "right"}
                  aria-label="Right"
                  onClick={() => judge(at, true)}
                >
                  <Check />
                </Button>
              </>
            ) : (
              <span>{verdicts[verdict]}</span>
            )}
          </li>
        ))}
      </ul>
    </Section>
  );
}
