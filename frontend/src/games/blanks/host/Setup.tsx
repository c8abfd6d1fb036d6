import { useRef } from "preact/hooks";
import { Option } from "../../../host/controls/Option";
import { Section } from "../../../host/controls/Section";
import { Segments } from "../../../host/controls/Segments";
import { Tip } from "../../../host/controls/Tip";
import { counted } from "../../../ui/words";
import type { Setup as Offer, Settings } from "../blanks.gen";
import type { Running } from "./running";

const houseRules = [
  ["vote", "Everyone votes", "The boss plays too. Nobody votes for their own."],
  ["writeIns", "Write-in cards", "Some cards are empty, to write on."],
  ["bot", "A bot plays too", "At random, and it can win."],
  ["winnerJudges", "The winner judges next", "Otherwise the boss goes round the table."],
  ["twoQuestions", "Two questions", "The boss chooses which is asked."],
] as const;

/** What the host chooses before the game. */
export function Setup({ game: { view, send }, setup }: { game: Running; setup: Offer }) {
  // A second tick can come before the view that has the first.
  const unconfirmed = useRef<Settings>();
  const settings = unconfirmed.current ?? view.tv.settings;

  async function change(changes: (now: Settings) => Partial<Settings>) {
    const now = unconfirmed.current ?? view.tv.settings;
    const wanted = { ...now, ...changes(now) };
    unconfirmed.current = wanted;
    await send("configure", { settings: wanted });
    if (unconfirmed.current === wanted) unconfirmed.current = undefined;
  }

  const shuffleIn = (id: string, on: boolean) =>
    change(({ extensions = [] }) => ({ extensions: on ? [...extensions, id] : extensions.filter((it) => it !== id) }));

  return (
    <>
      <Section title="Trophies to win">
        <Segments
          label="Trophies to win"
          options={setup.targets.map((target) => [`${target}`, `${target}`] as const)}
          value={`${settings.trophies}`}
          onValue={(target) => change(() => ({ trophies: Number(target) }))}
        />
      </Section>
      <Section title="Cards" aside={`${counted(setup.questions, "question")}, ${counted(setup.answers, "answer")}`}>
        {setup.limited && (
          <Tip tone="warn" title="A limited deck">
            Cards may come round again, and a full table may get smaller hands.
          </Tip>
        )}
        {setup.extensions?.map(({ id, name, description }) => (
          <Option
            key={id}
            label={name}
            hint={description}
            checked={settings.extensions?.includes(id) ?? false}
            onChange={(on) => shuffleIn(id, on)}
          />
        )) ?? <p>No extension in the library goes with this deck.</p>}
      </Section>
      <Section title="House rules">
        {houseRules.map(([rule, label, hint]) => (
          <Option
            key={rule}
            label={label}
            hint={hint}
            checked={settings[rule] ?? false}
            onChange={(on) => change(() => ({ [rule]: on }))}
          />
        ))}
      </Section>
    </>
  );
}
