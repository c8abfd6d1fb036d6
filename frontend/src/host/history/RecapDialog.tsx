import { ChartLine, Download, Play } from "lucide-preact";
import type { Past } from "../../connection/protocol.gen";
import { games } from "../../games/games";
import { useModule } from "../../ui/lazy";
import { inform } from "../../ui/notices";
import { Button } from "../controls/Button";
import { Dialog } from "../controls/Dialog";
import { useFetched } from "../fetched";
import { dateAndTime } from "../library/ago";
import { save } from "../library/saving";
import { useSession } from "../session";
import { watch } from "./replays";

/** A saved game in figures, and the ways to take it further. */
export function RecapDialog({ id, onClose }: { id: string; onClose(): void }) {
  const session = useSession();
  const [past] = useFetched<Past>(`/api/history/${id}`);
  const game = useModule(past && games[past.kind]?.host);
  if (!past || !game) return null;

  async function saveResults(title: string) {
    const news = await save(session, { game: id }, `${title} results.csv`);
    if (news) inform(news);
  }

  const footer = (
    <>
      <Button big onClick={() => saveResults(past.title)}>
        <Download /> Save as CSV
      </Button>
      <Button big look="primary" onClick={() => watch(session, id)}>
        <Play /> Watch the replay
      </Button>
    </>
  );
  return (
    <Dialog
      title={past.title}
      subtitle={dateAndTime(past.playedAt)}
      icon={<ChartLine />}
      width={900}
      footer={footer}
      onClose={onClose}
    >
      <game.Recap recap={past.recap} />
    </Dialog>
  );
}
