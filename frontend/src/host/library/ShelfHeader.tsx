import { ChevronDown, ClipboardPaste, Download, Plus, Sheet } from "lucide-preact";
import type { GameShelf } from "../../games/shelves";
import { Button } from "../controls/Button";
import { Menu } from "../controls/Menu";
import { pickFiles } from "../imports/picker";
import { useSession } from "../session";
import { SearchBox } from "./SearchBox";
import styles from "./ShelfHeader.module.css";

interface Props {
  shelf: GameShelf;
  search: string;
  onSearch(search: string): void;
  onPaste(): void;
  onTemplate(): void;
  onNew(): void;
}

export function ShelfHeader({ shelf: { noun, template }, search, onSearch, onPaste, onTemplate, onNew }: Props) {
  const session = useSession();
  const ways = [
    { label: "Paste cells", icon: <ClipboardPaste />, onChoose: onPaste },
    ...(template ? [{ label: "Blank template", icon: <Sheet />, onChoose: onTemplate }] : []),
  ];
  return (
    <header>
      <h1 class={styles.title}>What are we playing tonight?</h1>
      <div class={styles.tools}>
        <SearchBox label={`Search ${noun}s`} value={search} onValue={onSearch} />
        <div class={styles.split}>
          <Button class={styles.import} aria-label={`Import a ${noun}`} onClick={() => pickFiles(session)}>
            <Download /> Import
          </Button>
          <Menu label="More ways to import" look="plain" class={styles.more} items={ways}>
            <ChevronDown />
          </Menu>
        </div>
        <Button look="primary" onClick={onNew}>
          <Plus /> New {noun}
        </Button>
      </div>
    </header>
  );
}
