import type { Entry } from "../../connection/protocol.gen";
import { type GameShelf, shelves } from "../../games/shelves";
import { counted } from "../../ui/words";
import { Button } from "../controls/Button";
import { Row } from "../controls/Row";
import { standingOn } from "./listing";

interface Props {
  found: Entry[];
  here: GameShelf;
  onShelf(kind: string): void;
}

/** Leads to what a search has found on the other games' shelves. */
export function FoundElsewhere({ found, here, onShelf }: Props) {
  return (
    <Row>
      {shelves.map((shelf) => {
        const count = shelf === here ? 0 : standingOn(shelf, found).length;
        return count === 0 ? null : (
          <Button key={shelf.kind} onClick={() => onShelf(shelf.kind)}>
            <shelf.Icon /> {counted(count, shelf.noun)} found in {shelf.game}
          </Button>
        );
      })}
    </Row>
  );
}
