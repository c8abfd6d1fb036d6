import { useState } from "preact/hooks";
import { Button } from "../../../host/controls/Button";
import { Dialog } from "../../../host/controls/Dialog";
import { Field } from "../../../host/controls/Field";
import { Row } from "../../../host/controls/Row";
import { onEnter } from "../../../host/keys";
import { useHosting } from "../../../host/room/hosting";
import { SeatControls } from "../../../host/room/SeatControls";
import { notify } from "../../../ui/notices";
import { Portrait } from "../../../ui/Portrait";
import { money, ordinal } from "../../../ui/words";
import type { ContestantView } from "../quiz.gen";
import type { Running } from "./running";
import { inTeams } from "./teams/lineup";
import { TeamControls } from "./teams/TeamControls";

interface Props {
  quiz: Running;
  player: ContestantView;
}

/** Everything that the host can do for one contestant. */
export function PlayerDialog({ quiz, player }: Props) {
  const { view, send, open } = quiz;
  const { seat, name, score, place } = player;
  const { phase, currency, picker } = view.tv;
  const close = () => open();
  const started = useHosting().room.stage !== "lobby";
  return (
    <Dialog
      title={name}
      subtitle={started ? `${ordinal(place)} with ${money(score, currency)}` : undefined}
      icon={<Portrait of={player} size={48} />}
      onClose={close}
    >
      {player.wager && <WagerEntry quiz={quiz} player={player} />}
      {player.answer && <AnswerEntry quiz={quiz} player={player} />}
      {started && <Adjustment quiz={quiz} player={player} />}
      {(player.giveFloor || view.can.setPicker) && (
        <Row even>
          {player.giveFloor && (
            <Button onClick={() => send("giveFloor", { seat }).then(close)}>
              {phase === "wagering" ? "Let them wager instead" : "Let them answer"}
            </Button>
          )}
          {view.can.setPicker && picker?.seat !== seat && (
            <Button onClick={() => send("setPicker", { seat }).then(close)}>Give them the pick</Button>
          )}
        </Row>
      )}
      {inTeams(view.tv) ? <TeamControls quiz={quiz} team={player} /> : <SeatControls guest={player} onDone={close} />}
    </Dialog>
  );
}

/** Reads an amount as people type it: "1,200", "$400". It says so if it cannot. */
function amountOf(typed: string): number | undefined {
  const digits = typed.match(/^[^\d.−-]*([−-]?)[^\d.]*(\d+|\d{1,3}(?:[,. ]\d{3})+)\s*$/);
  if (digits) return Number(digits[2]?.replace(/\D/g, "")) * (digits[1] ? -1 : 1);
  notify("Type a whole number.");
  return undefined;
}

function WagerEntry({ quiz: { view, send, open }, player: { seat, wager } }: Props) {
  const { final, currency } = view.tv;
  const parts = final && final.topics.length > 1 ? final.topics.map(({ title }) => `Wager on ${title}`) : ["Wager"];
  const [typed, setTyped] = useState(parts.map(() => ""));
  const secret = useHosting().onStage && final !== undefined;

  async function enter() {
    const amounts = typed.map((text) => amountOf(text || "0")).filter((amount) => amount !== undefined);
    if (amounts.length === typed.length && (await send("wager", { seat, amounts }))) open();
  }

  const range = wager && `${money(wager.low, currency)} to ${money(wager.high, currency)}`;
  return (
    <>
      {[...parts.entries()].map(([at, label]) => (
        <Field
          key={at}
          label={`${label} (${range}${parts.length > 1 ? " in all" : ""})`}
          data-focus
          type={secret ? "password" : "text"}
          inputMode="numeric"
          value={typed[at] ?? ""}
          onValue={(text) => setTyped(typed.map((old, part) => (part === at ? text : old)))}
          onKeyDown={onEnter(enter)}
        >
          {at === parts.length - 1 && (
            <Button look="primary" onClick={enter}>
              Lock in
            </Button>
          )}
        </Field>
      ))}
    </>
  );
}

function AnswerEntry({ quiz: { send, open }, player: { seat } }: Props) {
  const [text, setText] = useState("");
  const type = useHosting().onStage ? "password" : "text";
  const enter = async () => text.trim() !== "" && (await send("answer", { seat, text })) && open();
  return (
    <Field label="Their answer" data-focus type={type} value={text} onValue={setText} onKeyDown={onEnter(enter)}>
      <Button look="primary" disabled={text.trim() === ""} onClick={enter}>
        Lock in
      </Button>
    </Field>
  );
}

function Adjustment({ quiz: { send, open }, player: { seat } }: Props) {
  const [typed, setTyped] = useState("");

  async function adjust(subtract: boolean) {
    const amount = amountOf(typed);
    if (amount === undefined) return;
    // It is cleared at once, so that a double click cannot pay twice.
    setTyped("");
    if (await send("adjust", { seat, amount: subtract ? -Math.abs(amount) : amount })) open();
  }

  return (
    <Field
      label="Change the score by"
      data-focus
      inputMode="numeric"
      value={typed}
      onValue={setTyped}
      onKeyDown={onEnter(() => adjust(false))}
    >
      <Button disabled={!typed} onClick={() => adjust(true)}>
        Subtract
      </Button>
      <Button disabled={!typed} onClick={() => adjust(false)}>
        Add
      </Button>
    </Field>
  );
}
