import { BookOpenText, Play, Square } from "lucide-preact";
import { useRef } from "preact/hooks";
import type { View } from "../../../connection/protocol.gen";
import { Button } from "../../../host/controls/Button";
import { Segments } from "../../../host/controls/Segments";
import { Frame } from "../../../tv/Frame";
import { type Look, looks } from "../../../ui/look";
import type { Face, Side } from "../quiz.gen";
import { Banner } from "../tv/Banner";
import { ClueCard, needsRoom } from "../tv/ClueCard";
import { Header } from "../tv/Header";
import { ProjectionContext } from "../tv/media/projection";
import { usualRevealSeconds } from "../tv/media/reveal";
import { RoundIntro } from "../tv/RoundIntro";
import { Seats } from "../tv/Seats";
import { youTubeClip } from "./clips";
import { useEditing } from "./editing";
import styles from "./LivePreview.module.css";
import { clueAt, headingAt, placesOf } from "./places";
import { sampleView } from "./sample";
import { useTrial } from "./trial";

const sides = [
  ["question", "Clue"],
  ["answer", "Answer"],
] as const;

/** What is under the cursor, drawn by the TV's own components. */
export function LivePreview() {
  const editing = useEditing();
  const { board, cursor } = editing;
  const clue = clueAt(board, cursor);
  const side = editing.side.value;
  const question = useFace(clue.question);
  const answerFace = useFace(clue.answer);
  const answer = side === "answer" ? answerFace : undefined;
  const shown = answer ?? question;
  const reveal = !answer && question.medium === "image" ? clue.reveal : undefined;
  const playable = Boolean((shown.url ?? shown.youTube) && (reveal || shown.medium !== "image"));
  const revealSeconds = reveal ? clue.revealSeconds || board.settings.revealSeconds || usualRevealSeconds : 0;
  const { projection, playing, setPlaying } = useTrial(answer !== undefined, revealSeconds);

  const setLook = (look: Look) =>
    editing.draft.change((changed) => Object.assign(changed.settings, { look }), { field: "rules" });

  const view = sampleView(editing);
  const room = { title: board.name } as View;
  const topics = placesOf(board, cursor.round)
    .filter((place) => place.row === 0)
    .map((place) => ({ title: "", ...headingAt(board, place) }))
    .filter(({ title }) => title);
  return (
    <section class={styles.preview} aria-label="TV preview">
      <div class={styles.screen} aria-hidden="true">
        <Frame look={board.settings.look}>
          <Header room={room} view={view} />
          {cursor.row === 0 ? (
            <RoundIntro round={view.round} topics={topics} />
          ) : (
            <ProjectionContext.Provider value={projection}>
              <ClueCard question={{ ...question, reveal, focus: clue.focus }} answer={answer} />
              {!answer && <Banner icon={BookOpenText} headline="Get ready…" small={needsRoom(question)} />}
            </ProjectionContext.Provider>
          )}
          <Seats view={view} />
        </Frame>
      </div>
      <footer>
        {playable ? (
          <Button look="link" onClick={() => setPlaying(!playing)}>
            {playing ? <Square /> : <Play />} {playing ? "Stop" : `Play the ${reveal ? "reveal" : "clip"}`}
          </Button>
        ) : (
          <Segments<NonNullable<Look>>
            small
            label="Look to play in"
            options={looks}
            value={board.settings.look ?? ""}
            onValue={setLook}
          />
        )}
        {cursor.row > 0 && (
          <Segments
            small
            label="Side to preview"
            options={sides}
            value={side}
            onValue={(chosen) => {
              editing.side.value = chosen;
            }}
          />
        )}
      </footer>
    </section>
  );
}

/** A side as the TV is sent it. A rebus keeps its last picture while the next is being drawn. */
function useFace(side: Side = {}): Face {
  const url = useEditing().urlOf(side);
  const last = useRef(url);
  if (url || !side.rebus) last.current = url;
  return { ...side, url: last.current, ...youTubeClip(side) };
}
