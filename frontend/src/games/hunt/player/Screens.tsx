import { Footprints, Hourglass, MessageCircle, Wrench } from "lucide-preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Briefing } from "./Briefing";
import { Chat } from "./Chat";
import { Final } from "./Final";
import { Finale } from "./finale/Finale";
import { Header } from "./Header";
import parts from "./parts.module.css";
import { useMark, usePlay } from "./play";
import styles from "./Screens.module.css";
import { Solved } from "./Solved";
import { Station } from "./Station";
import { Time } from "./Time";
import { Toolbox } from "./tools/Toolbox";

const tabs = [
  ["trail", Footprints],
  ["tools", Wrench],
  ["time", Hourglass],
  ["chat", MessageCircle],
] as const;

type Tab = (typeof tabs)[number][0];

/** The clock above, the four tabs below, and between them wherever the team has got to. */
export function Screens() {
  const { view, say } = usePlay();
  const { team, station, final, finale, extra, chat } = view;
  const [chosen, setTab] = useState<Tab>("trail");
  const [read, setRead] = useMark("chat");
  const [watched, setWatched] = useMark("finale");
  const message = useState("");
  const [offerSeen, setOfferSeen] = useState(false);
  const main = useRef<HTMLElement>(null);
  const tab = finale && !watched ? "trail" : chosen;

  const written = chat[chat.length - 1]?.number ?? 0;
  useEffect(() => {
    if (read > written || (tab === "chat" && read < written)) setRead(written);
    if (offerSeen ? !extra.open : extra.open && tab === "time") setOfferSeen(!offerSeen);
    if (watched && !finale) setWatched(0);
  });
  const screen = tab === "chat" ? written : `${tab} ${team.phase} ${station?.id} ${!!station?.task}`;
  useLayoutEffect(() => {
    main.current?.scrollTo(0, typeof screen === "number" ? main.current.scrollHeight : 0);
  }, [screen]);

  function endFinale() {
    setWatched(1);
    setTab("trail");
  }

  const news: Partial<Record<Tab, boolean>> = {
    time: extra.open && !offerSeen && extra.dice.left + extra.quiz.left > 0,
    chat: read < written,
  };
  return (
    <div class={styles.page} data-phase={team.phase}>
      <Header />
      <main ref={main}>
        {/* It is only hidden, so that a half-typed answer is still there after a look at the chat. */}
        <div class={parts.column} hidden={tab !== "trail"}>
          {team.phase === "briefing" && <Briefing />}
          {station && <Station key={station.id} station={station} />}
          {final && <Final final={final} />}
          {finale && <Finale finale={finale} watched={watched > 0} onWatched={endFinale} />}
        </div>
        {tab === "tools" && <Toolbox />}
        {tab === "time" && <Time />}
        {tab === "chat" && <Chat message={message} />}
      </main>
      <nav>
        {tabs.map(([name, Icon]) => (
          <button key={name} type="button" aria-current={tab === name && "page"} onClick={() => setTab(name)}>
            <Icon /> {say[name]} {news[name] && <b>{say.news}</b>}
          </button>
        ))}
      </nav>
      <Solved onSeen={() => setTab("trail")} />
    </div>
  );
}
