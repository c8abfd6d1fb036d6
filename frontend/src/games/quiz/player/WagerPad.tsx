import { ArrowRight, Lock } from "lucide-preact";
import { useState } from "preact/hooks";
import { useAnnouncement } from "../../../player/announcements";
import { Button } from "../../../player/Button";
import { money } from "../../../ui/words";
import type { PlayerView, WagerRange } from "../quiz.gen";
import { quickAmounts, withDigits, withoutLastDigit } from "./amounts";
import { useSharing } from "./draft";
import { Keypad } from "./Keypad";
import { useKeyboard } from "./keyboard";
import { QuickChoices } from "./QuickChoices";
import styles from "./WagerPad.module.css";
import { WagerTicket } from "./WagerTicket";

interface Props {
  view: PlayerView;
  title: string;
  range: WagerRange;
  initial?: number;
  /** The amount goes on to be split, unless it is nothing. */
  toSplit?: boolean;
  onDone(amount: number): void;
}

export function WagerPad({ view, title, range, initial, toSplit, onDone }: Props) {
  const teammates = view.pen?.draft?.slice(view.currency.length).replace(/\D/g, "");
  // The first digit replaces an amount that was not typed, as on a calculator.
  const [{ amount, typed }, setEntry] = useState({
    amount: initial ?? (teammates ? Number(teammates) : range.low),
    typed: false,
  });
  const allowed = range.low <= amount && amount <= range.high;
  const shown = money(amount, view.currency);
  useAnnouncement(`Your wager: ${shown}`, title);
  useSharing(shown, view.prompt, view.pen !== undefined);

  const type = (digits: string) =>
    setEntry((entry) => ({ amount: withDigits(entry.typed ? entry.amount : 0, digits, range), typed: true }));
  const erase = () => setEntry((entry) => ({ amount: withoutLastDigit(entry.amount), typed: true }));

  useKeyboard(({ key, target }) => {
    const button = target instanceof HTMLButtonElement ? target : undefined;
    if (key === "Enter" && !button && allowed) onDone(amount);
    if (!/^(\d|Backspace)$/.test(key)) return;
    // Or the Enter that follows would press that button again.
    button?.blur();
    if (key === "Backspace") erase();
    else type(key);
  });

  return (
    <div class={styles.pad}>
      <WagerTicket view={view} title={title} range={range} amount={amount} allowed={allowed} />
      <QuickChoices
        choices={quickAmounts(range, view.me.score)}
        chosen={typed ? undefined : amount}
        onChoose={(quick) => setEntry({ amount: quick, typed: false })}
      />
      <Keypad class={styles.keys} onDigits={type} onErase={erase} />
      <Button disabled={!allowed} onClick={() => onDone(amount)}>
        {toSplit && amount > 0 ? (
          <>
            Split {shown} <ArrowRight />
          </>
        ) : (
          <>
            <Lock /> Lock in {shown}
          </>
        )}
      </Button>
    </div>
  );
}
