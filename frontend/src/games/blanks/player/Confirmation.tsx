import type { LucideIcon } from "lucide-preact";
import { Button } from "../../../player/Button";
import { Action } from "./Action";
import { Headline } from "./Headline";
import { Scene } from "./Scene";

interface Props {
  icon: LucideIcon;
  title: string;
  /** What it costs. */
  line: string;
  no: string;
  yes: string;
  onNo(): void;
  onYes(): Promise<unknown>;
}

export function Confirmation({ no, yes, onNo, onYes, ...headline }: Props) {
  return (
    <Scene
      top={<Headline {...headline} />}
      label={headline.title}
      onEscape={onNo}
      foot={
        <>
          <Button quiet onClick={onNo}>
            {no}
          </Button>
          <Action onAct={onYes}>{yes}</Action>
        </>
      }
    />
  );
}
