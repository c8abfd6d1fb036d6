import { ChevronDown, ClipboardPaste, Download, Plus, Sheet } from "lucide-preact";
import { Button } from "../controls/Button";
import { Menu } from "../controls/Menu";
import { pickFiles } from "../imports/picker";
import { useSession } from "../session";
import styles from "./BoardsHeader.module.css";
import { SearchBox } from "./SearchBox";

interface Props {
  search: string;
  onSearch(search: string): void;
  onPaste(): void;
  onTemplate(): void;
  onNew(): void;
}

export function BoardsHeader({ search, onSearch, onPaste, onTemplate, onNew }: Props) {
  const session = useSession();
  const ways = [
    { label: "Paste cells", icon: <ClipboardPaste />, onChoose: onPaste },
    { label: "Blank template", icon: <Sheet />, onChoose: onTemplate },
  ];
  return (
    <header>
      <h1 class={styles.title}>What are we playing tonight?</h1>
      <div class={styles.tools}>
        <SearchBox value={search} onValue={onSearch} />
        <div class={styles.split}>
          <Button class={styles.import} aria-label="Import a board" onClick={() => pickFiles(session)}>
            <Download /> Import
          </Button>
          <Menu label="More ways to import" look="plain" class={styles.more} items={ways}>
            <ChevronDown />
          </Menu>
        </div>
        <Button look="primary" onClick={onNew}>
          <Plus /> New board
        </Button>
      </div>
    </header>
  );
}
