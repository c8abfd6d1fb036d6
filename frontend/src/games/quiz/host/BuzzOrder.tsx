import { Bell, BellOff, Check, Lock, TriangleAlert, X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { Section } from "../../../host/controls/Section";
import { Clock } from "../../../host/room/Clock";
import { Portrait } from "../../../ui/Portrait";
import { interval, signed } from "../../../ui/words";
import type { Buzz, ClueView, Guest } from "../quiz.gen";
import styles from "./BuzzOrder.module.css";
import type { Running } from "./running";

const states: Record<string, string> = {
  reading: "Buzzers are closed",
  racing: "Buzzers are open",
  timeUp: "Nobody buzzed in time",
};

/** Who is answering, who came next and by how much, who was early, and who has been ruled on. */
export function BuzzOrder({ quiz, clue }: { quiz: Running; clue: ClueView }) {
  const { tv, order = [], early = [] } = quiz.view;
  const { floor, rulings = [] } = clue;
  const place = order.findIndex((buzz) => buzz.seat === floor?.seat);
  const won = order[place];
  const state = states[tv.phase];
  if (!floor && !state && rulings.length === 0) return null;
  return (
    <Section title={clue.wager ? "Wager clue" : tv.noPhones ? "Answers" : "Buzz order"}>
      <ol class={styles.order}>
        {floor && (
          <li class={styles.floor}>
            <i>{won && place + 1}</i>
            <Portrait of={floor} size={46} />
            <b dir="auto">
              {floor.name}
              <small>
                {tv.phase === "offering" ? "Has First Dibs: answer first, or pass?" : "Answering"}
                {won?.by && ` · ${won.by}`}
                {won && ` · ${interval(won.after)}`} {won && <Suspect buzz={won} />}
              </small>
            </b>
            <Clock timer={tv.timer} />
          </li>
        )}
        {state && (
          <li class={tv.phase === "racing" ? styles.floor : styles.closed}>
            <i>{tv.phase === "racing" ? <Bell /> : <BellOff />}</i>
            <b>{state}</b>
            <Clock timer={tv.timer} />
          </li>
        )}
        {order.map(
          (buzz, at) =>
            at !== place && (
              <Line key={buzz.seat} mark={at + 1} guest={buzz}>
                <Suspect buzz={buzz} /> +{interval(buzz.behind)}
                <button type="button" onClick={() => quiz.send("giveFloor", { seat: buzz.seat })}>
                  Hand over
                </button>
              </Line>
            ),
        )}
        {early.map((guest) => (
          <Line key={`early ${guest.seat}`} mark={<Lock />} guest={guest}>
            Too early
          </Line>
        ))}
        {[...rulings.entries()].map(([at, ruling]) => (
          <Line key={`ruled ${at}`} mark={ruling.right ? <Check /> : <X />} guest={ruling}>
            {ruling.right ? "Right" : "Wrong"}
            {ruling.amount !== 0 && `, ${signed(ruling.amount, tv.currency)}`}
          </Line>
        ))}
      </ol>
    </Section>
  );
}

function Line({ mark, guest, children }: { mark: ComponentChildren; guest: Guest; children: ComponentChildren }) {
  return (
    <li>
      <i>{mark}</i>
      <Portrait of={guest} size={28} />
      <b dir="auto">{guest.name}</b>
      <span>{children}</span>
    </li>
  );
}

function Suspect({ buzz }: { buzz: Buzz }) {
  if (!buzz.suspect) return null;
  return (
    <em title="This phone says it was pressed much earlier than its usual delay explains. It may be a Wi-Fi hiccup.">
      <TriangleAlert /> back-dated
    </em>
  );
}
