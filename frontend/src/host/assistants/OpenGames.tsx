import { useState } from "preact/hooks";
import type { Entry } from "../../connection/protocol.gen";
import { shelfOf } from "../../games/shelves";
import { Option } from "../controls/Option";
import { useFetched } from "../fetched";
import { SearchBox } from "../library/SearchBox";
import { Item } from "../settings/Item";
import { markOf, useAccess } from "./access";
import { Card } from "./Card";
import { useAssisted } from "./news";
import styles from "./OpenGames.module.css";

const mostShown = 100;

const isOpen = ({ opening }: Entry) => Number(Boolean(opening?.ai || opening?.api));

/** Every document's switches. Those that are open come first. */
export function OpenGames() {
  const [search, setSearch] = useState("");
  const [entries = [], refresh] = useFetched<Entry[]>(`/api/library?${new URLSearchParams({ q: search.trim() })}`);
  useAssisted(refresh);
  const shown = [...entries].sort((a, b) => isOpen(b) - isOpen(a)).slice(0, mostShown);
  return (
    <Card title="What is open" aside={<SearchBox label="Search the library" value={search} onValue={setSearch} />}>
      <p>Assistants see only what has AI access, and scripts only what has API access. Both can read the answers.</p>
      <ul>
        {shown.map((entry) => (
          <Line key={entry.id} entry={entry} />
        ))}
      </ul>
      {entries.length > shown.length && <p>Search for any of the other {entries.length - shown.length}.</p>}
    </Card>
  );
}

function Line({ entry: { id, kind, name, opening } }: { entry: Entry }) {
  const [{ ai, api }, change] = useAccess(id, opening);
  const { Icon, game } = shelfOf(kind);
  return (
    <Item icon={<Icon />} title={name} detail={[game, markOf(opening)].filter(Boolean).join(" · ")}>
      <div class={styles.switches}>
        <Option label="AI access" checked={ai} onChange={(ai) => change({ ai, api })} />
        <Option label="API access" checked={api} onChange={(api) => change({ ai, api })} />
      </div>
    </Item>
  );
}
