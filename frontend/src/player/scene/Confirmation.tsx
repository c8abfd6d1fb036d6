import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { Button } from "../Button";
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
  /** What is at stake, if it can be shown. */
  children?: ComponentChildren;
}

export function Confirmation({ no, yes, onNo, onYes, children, ...headline }: Props) {
  return (
    <Scene
      top={<Headline {...headline} compact={Boolean(children)} />}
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
    >
      {children}
    </Scene>
  );
}
