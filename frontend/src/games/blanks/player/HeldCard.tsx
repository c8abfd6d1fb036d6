import { PenLine } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { HandCard } from "../blanks.gen";
import { Card } from "./Card";

interface Props {
  held: HandCard;
  /** What a write-in says so far. */
  written?: string;
  badge?: ComponentChildren;
  onChoose?(): void;
}

export function HeldCard({ held: { text, writeIn }, written, ...rest }: Props) {
  if (!writeIn) return <Card words={[text]} {...rest} />;
  const note = (
    <>
      <PenLine /> {written ? "Edit" : "Write your own"}
    </>
  );
  return <Card words={written ? [written] : []} note={note} writeIn {...rest} />;
}
