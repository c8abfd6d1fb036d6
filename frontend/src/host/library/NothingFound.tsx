import { DoorOpen, SearchX } from "lucide-preact";
import type { GameShelf } from "../../games/shelves";
import { Button } from "../controls/Button";
import { EmptyShelf } from "./EmptyShelf";

interface Props {
  shelf: GameShelf;
  query: string;
  onClear(): void;
}

export function NothingFound({ shelf: { noun, searched }, query, onClear }: Props) {
  if (!query) {
    return (
      <EmptyShelf icon={<DoorOpen />} title={`No ${noun}s yet`}>
        <p>Write one with “New {noun}”, or import one that you have.</p>
      </EmptyShelf>
    );
  }
  return (
    <EmptyShelf icon={<SearchX />} title={`No ${noun} has “${query}”`}>
      <p>{searched} were searched, but not the bin. Try fewer words, or a part of one.</p>
      <Button onClick={onClear}>Show all {noun}s</Button>
    </EmptyShelf>
  );
}
