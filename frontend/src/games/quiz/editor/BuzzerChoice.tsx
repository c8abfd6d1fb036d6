import { Select } from "../../../host/controls/Select";
import type { Clue } from "../quiz.gen";
import { Setting } from "./Setting";

type Mode = NonNullable<Clue["buzzerMode"]>;

interface Props {
  value?: Mode;
  /** What it follows if it has no rule of its own. */
  follows: string;
  onValue(mode: Mode): void;
}

export function BuzzerChoice({ value = "", follows, onValue }: Props) {
  const options = [
    { value: "", label: `As ${follows}` },
    { value: "default", label: "By the kind of clue" },
    { value: "automatic", label: "At once" },
    { value: "manual", label: "When the host says" },
  ];
  return (
    <Setting name="Buzzers open">
      <Select label="Buzzers open" options={options} value={value} onValue={(mode) => onValue(mode as Mode)} />
    </Setting>
  );
}
