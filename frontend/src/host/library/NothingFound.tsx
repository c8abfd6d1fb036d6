import { DoorOpen, SearchX } from "lucide-preact";
import { Button } from "../controls/Button";
import { EmptyShelf } from "./EmptyShelf";

export function NothingFound({ query, onClear }: { query: string; onClear(): void }) {
  if (!query) {
    return (
      <EmptyShelf icon={<DoorOpen />} title="No boards yet">
        <p>Write one with “New board”, or import one that you have.</p>
      </EmptyShelf>
    );
  }
  return (
    <EmptyShelf icon={<SearchX />} title={`No board has “${query}”`}>
      <p>Names, categories, clues and answers were searched, but not the bin. Try fewer words, or a part of one.</p>
      <Button onClick={onClear}>Show all boards</Button>
    </EmptyShelf>
  );
}
