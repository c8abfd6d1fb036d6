import { Sparkles } from "lucide-preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { isolated, listed } from "../../ui/words";
import { Button } from "../controls/Button";
import { useFetched } from "../fetched";
import styles from "../library/Toast.module.css";
import { useSession } from "../session";
import type { Asking, News, Noting } from "./assistants.gen";
import { ConsentDialog } from "./ConsentDialog";
import { assistedAt, expiring } from "./news";

const named = (name: string) => `“${isolated(name)}”`;

/** The apps that ask to be connected, or have just been. Anyone on the network can ask, so this takes no focus. */
export function Callers() {
  const session = useSession();
  const [news, refresh] = useFetched<News>("/api/assistants/news", 2000);
  const [answering, setAnswering] = useState<Asking>();
  useLayoutEffect(() => {
    if (!news) return;
    assistedAt.value = news.assistedAt;
    expiring.value = news.expiring;
  }, [news]);
  const { asking = [], connected = [] } = news ?? {};

  async function takeNote() {
    const noting: Noting = { until: Math.max(...connected.map(({ connectedAt }) => connectedAt)) };
    await session.attempt("PUT", "/api/assistants/news", noting);
    await refresh();
  }

  return (
    <>
      <div class={styles.place} aria-live="polite">
        {asking.slice(0, 3).map((app) => (
          <p key={app.id} class={styles.toast} data-theme="night">
            <Sparkles />
            <span>{named(app.name)} is asking to connect.</span>
            <Button look="primary" onClick={() => setAnswering(app)}>
              Answer…
            </Button>
          </p>
        ))}
        {connected.length > 0 && (
          <p class={styles.toast} data-theme="night">
            <Sparkles />
            <span>
              {listed(
                connected.slice(0, 3).map(({ name }) => named(name)),
                connected.length,
              )}{" "}
              {connected.length > 1 ? "are" : "is"} now connected. If that was not you, disconnect under Assistants.
            </span>
            <Button onClick={takeNote}>OK</Button>
          </p>
        )}
      </div>
      {answering && (
        <ConsentDialog
          app={answering}
          onClose={() => {
            setAnswering(undefined);
            void refresh();
          }}
        />
      )}
    </>
  );
}
