import { Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Entry } from "../../connection/protocol.gen";
import { shelfOf, shelves } from "../../games/shelves";
import { listed } from "../../ui/words";
import { ask } from "../controls/Question";
import { useFetched } from "../fetched";
import { useSession } from "../session";
import { BinnedCard } from "./BinnedCard";
import { EmptyShelf } from "./EmptyShelf";
import { Shelf } from "./Shelf";
import { type News, Toast } from "./Toast";

export function BinPage() {
  const session = useSession();
  const [entries, refresh] = useFetched<Entry[]>("/api/bin");
  const [news, setNews] = useState<News>();

  async function takeOut(method: string, id: string, text: string) {
    const done = await session.attempt(method, `/api/bin/${id}`);
    await refresh();
    if (done) setNews({ text });
  }

  const restore = ({ id, name }: Entry) => takeOut("POST", id, `“${name}” is back in your library.`);

  async function erase({ id, kind, name }: Entry) {
    const text = `The ${shelfOf(kind).noun} and its earlier versions are erased. This cannot be undone.`;
    if (!(await ask({ title: `Delete “${name}” for good?`, text, yes: "Delete for good", danger: true }))) return;
    await takeOut("DELETE", id, `“${name}” is gone for good.`);
  }

  return (
    <>
      <header>
        <h1>Bin</h1>
      </header>
      {entries?.length === 0 && (
        <EmptyShelf icon={<Trash2 />} title="The bin is empty">
          <p>
            The {listed(shelves.map(({ noun }) => `${noun}s`))} that you delete wait here, in case you want them back.
          </p>
        </EmptyShelf>
      )}
      <Shelf entries={entries ?? []}>
        {(entry) => (
          <BinnedCard key={entry.id} entry={entry} onRestore={() => restore(entry)} onErase={() => erase(entry)} />
        )}
      </Shelf>
      <Toast news={news} onClose={() => setNews(undefined)} />
    </>
  );
}
