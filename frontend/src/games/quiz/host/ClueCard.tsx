import { Eye, Lock } from "lucide-preact";
import { isolated, money } from "../../../ui/words";
import type { Face, HostView } from "../quiz.gen";
import styles from "./ClueCard.module.css";
import { partName } from "./parts";

/** Past this many characters, a side is set smaller. */
const long = 130;
const media = { image: "Picture", audio: "Sound", video: "Video" };

/** The clue at hand with its answer, which only the host sees. */
export function ClueCard({ view: { card, tv, answers } }: { view: HostView }) {
  const { clue, final, currency } = tv;
  const shown = clue?.answer ?? final?.answer;
  const value = clue?.value ? money(clue.value, currency) : "";
  return (
    <section class={styles.card} data-judging={answers !== undefined} aria-label="The clue">
      <h2>
        <span dir="auto">{clue?.category || final?.topics[final.part]?.title || tv.round}</span>
        <span>{clue?.wager ? (clue.question ? `Wager ${value}` : "Wager clue") : value}</span>
      </h2>
      <div class={styles.question}>
        <Side face={card?.question ?? { text: "Read out a clue of your own, then open the buzzers." }} />
      </div>
      {card && (
        <div class={styles.answer}>
          <span>
            <b>{card.target && card.target.text === card.answer.text ? "Target" : "Answer"}</b>
            <small>
              {shown ? <Eye /> : <Lock />} {shown ? "On the TV" : "Only you see this"}
            </small>
          </span>
          <Side face={card.answer} />
        </div>
      )}
      {card?.target && card.target.text !== card.answer.text && (
        <p class={styles.detail}>
          <span>Target</span> <b>{card.target.text}</b>
        </p>
      )}
      {[...(card?.parts ?? []).entries()].map(([part, { text, value, winner }]) => (
        <p key={part} class={styles.detail}>
          <span>
            <bdi>{partName(card?.parts, part)}</bdi>
            <small>{winner ? `Won by ${isolated(winner.name)}` : `Worth ${money(value, currency)}`}</small>
          </span>
          <b dir="auto">{text}</b>
        </p>
      ))}
    </section>
  );
}

function Side({ face: { medium, text = "", url, youTube, link, topCaption, bottomCaption } }: { face: Face }) {
  const words = medium ? [topCaption, bottomCaption].filter(Boolean).join("\n") : text;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll a long one.
    <div class={styles.side} dir="auto" data-long={words.length > long} tabIndex={0}>
      {medium === "image" && url && <img src={url} alt="" />}
      {words && <p>{words}</p>}
      {medium && !url && !youTube && (
        <small>
          {media[medium]} that the TV cannot play{link ? `: ${link}` : "."}
        </small>
      )}
      {medium && medium !== "image" && url && <small>{media[medium]}, played on the TV.</small>}
      {youTube && <small>A clip from YouTube.</small>}
    </div>
  );
}
