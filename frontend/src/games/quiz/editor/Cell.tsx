import { CircleX, Coins, Film, Image, Music, Puzzle, Split, Target, TriangleAlert, Users } from "lucide-preact";
import { classes } from "../../../ui/classes";
import type { Clue } from "../quiz.gen";
import styles from "./Cell.module.css";
import { formOf } from "./clips";
import { useEditing } from "./editing";
import { categoryAt, clueAt, headingAt, type Place, placeKey, wordsOf } from "./places";

const forms = {
  image: { Icon: Image, name: "Picture" },
  audio: { Icon: Music, name: "Audio" },
  video: { Icon: Film, name: "Video" },
  rebus: { Icon: Puzzle, name: "Rebus" },
  "": undefined,
};

/** A heading or a clue on the editor's grid. */
export function Cell({ place, drag }: { place: Place; drag?: "lifted" | "target" }) {
  const editing = useEditing();
  const current = placeKey(place) === placeKey(editing.cursor);
  const findings = editing.findingsAt(place).filter(({ tag }) => tag);
  const finding = findings.find(({ must }) => must) ?? findings[0];
  const trouble = finding && (
    <strong>
      {finding.must ? <CircleX /> : <TriangleAlert />} {finding.tag}
    </strong>
  );
  const { title } = headingAt(editing.board, place);
  const clue = clueAt(editing.board, place);
  const picture = clue.question?.medium === "image" ? editing.urlOf(clue.question) : undefined;
  return (
    <button
      type="button"
      class={classes(styles.cell, place.row > 0 ? styles.clue : styles.heading)}
      data-place={placeKey(place)}
      data-drag={drag}
      data-trouble={finding && (finding.must ? "must" : "look")}
      aria-current={current ? "location" : undefined}
      tabIndex={current ? 0 : -1}
      onClick={() => editing.go(place)}
      onDblClick={() => editing.go(place, "first")}
    >
      {place.row === 0 ? (
        <span dir="auto">
          {categoryAt(editing.board, place)?.twoPart && <Split aria-label="Two-part" />}{" "}
          {title || trouble || <i>Category</i>}
        </span>
      ) : (
        <>
          <header>
            <b>{editing.price(place)}</b>
            {badgesOf(clue).map(({ Icon, name }, _, all) => (
              <small key={name} title={name}>
                <Icon aria-label={all.length > 1 ? name : undefined} /> {all.length === 1 && <span>{name}</span>}
              </small>
            ))}
          </header>
          <p dir="auto">
            {picture && <img src={picture} alt="" draggable={false} />}
            {wordsOf(clue.question)}
          </p>
          {editing.awaits(clue.question) || editing.awaits(clue.answer) ? (
            <strong>Adding the file…</strong>
          ) : (
            (trouble ?? <strong dir="auto">{wordsOf(clue.answer)}</strong>)
          )}
        </>
      )}
    </button>
  );
}

function badgesOf({ question = {}, wager, ballpark, everyone }: Clue) {
  return [
    forms[formOf(question)],
    wager ? { Icon: Coins, name: "Wager" } : undefined,
    ballpark === undefined ? undefined : { Icon: Target, name: "Ballpark" },
    everyone ? { Icon: Users, name: "Everyone" } : undefined,
  ].filter((badge) => badge !== undefined);
}
