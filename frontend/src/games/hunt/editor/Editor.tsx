import {
  Braces,
  CircleHelp,
  Clock,
  Drama,
  FlaskConical,
  Gem,
  Images,
  MapPinned,
  ScrollText,
  Settings2,
} from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { Tip } from "../../../host/controls/Tip";
import type { Draft } from "../../../host/editor/draft";
import { mediaTaker } from "../../../host/editor/media";
import { useSession } from "../../../host/session";
import type { Hunt, Review } from "../definition.gen";
import { Basics } from "./Basics";
import { ClockTab } from "./ClockTab";
import { DeskTest } from "./DeskTest";
import { EditingContext } from "./editing";
import styles from "./editor.module.css";
import { FaceTab } from "./FaceTab";
import { FinalTab } from "./FinalTab";
import { ImportTab } from "./ImportTab";
import { Pictures } from "./Pictures";
import { Problems } from "./Problems";
import { QuizTab } from "./QuizTab";
import { Stations } from "./Stations";
import { Story } from "./Story";
import { addPicture } from "./uploads";

const tabs = [
  ["stations", "Stations", MapPinned, Stations],
  ["story", "Story", ScrollText, Story],
  ["final", "Final", Gem, FinalTab],
  ["clock", "Clock and rules", Clock, ClockTab],
  ["quiz", "Quiz", CircleHelp, QuizTab],
  ["pictures", "Pictures", Images, Pictures],
  ["face", "Villain’s face", Drama, FaceTab],
  ["basics", "Basics and link", Settings2, Basics],
  ["import", "Import", Braces, ImportTab],
  ["desk", "Desk test", FlaskConical, DeskTest],
] as const;

export function Editor({ draft: opened }: { draft: Draft }) {
  const draft = opened as unknown as Draft<Hunt>;
  const session = useSession();
  const [place, setPlace] = useState("stations");
  const revisited = draft.revisited.value;
  useEffect(() => setPlace((before) => revisited.place ?? before), [revisited]);
  useEffect(() => {
    mediaTaker.value = async (offer) => {
      if (await addPicture(session, draft, { offer })) setPlace("pictures");
    };
    return () => {
      mediaTaker.value = undefined;
    };
  }, [session, draft]);

  const [shown, , , Tab] = tabs.find(([name]) => place.startsWith(name)) ?? tabs[0];
  return (
    <EditingContext.Provider value={{ draft, hunt: draft.body.value, review: draft.review.value as Review, place }}>
      <div class={styles.editor}>
        <div class={styles.side}>
          <nav class={styles.tabs} aria-label="Parts of the hunt">
            {tabs.map(([name, label, Icon]) => (
              <button
                key={name}
                type="button"
                class={styles.tab}
                aria-current={name === shown && "page"}
                onClick={() => setPlace(name)}
              >
                <Icon /> {label}
              </button>
            ))}
          </nav>
          {draft.autosave.state.value === "failed" && <Tip tone="bad">{draft.autosave.failure.value}</Tip>}
          <Problems onGo={setPlace} />
        </div>
        <main key={shown} class={styles.main}>
          <Tab onGo={setPlace} />
        </main>
      </div>
    </EditingContext.Provider>
  );
}
