import { ArrowDown, ArrowUp, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { Refusal } from "../../../connection/api";
import { Button } from "../../../host/controls/Button";
import { Option } from "../../../host/controls/Option";
import { ask } from "../../../host/controls/Question";
import { Row } from "../../../host/controls/Row";
import { Segments } from "../../../host/controls/Segments";
import { AskText } from "../../../host/settings/AskText";
import type { Hunt, Printable, Station } from "../definition.gen";
import type { Position } from "../hunt.gen";
import { en } from "../phrases/en";
import { Coordinates } from "./Coordinates";
import { useChange, useEditing, useFields } from "./editing";
import styles from "./editor.module.css";
import { Amount, Card, Choice, Line, Lines, markupHint, Prose } from "./fields";
import { MyPosition } from "./MyPosition";
import { PicturePicker } from "./PicturePicker";
import { pinOf } from "./trail";

const navs = [
  ["map", "Pin on a map"],
  ["photo", "Photo riddle"],
  ["text", "Words"],
] as const;

const navHints = {
  map: "The players see the pin, the distance and an arrow.",
  photo: "They see a photo, and are told warmer or colder. The pin stays secret.",
  text: "They see the words and the distance. The pin stays secret.",
};

const tools = [
  { value: "", label: "None" },
  ...(["mirror", "compass", "morse", "red_filter", "alarm"] as const).map((value) => ({ value, label: en[value] })),
];

interface Props {
  station: Station;
  at: number;
  onGo(index: number): void;
  /** Its pin may have left the map's view. */
  onPinned(): void;
}

export function StationForm({ station, at, onGo, onPinned }: Props) {
  const { hunt, review } = useEditing();
  const { word, name, line, text, list, hints, radius } = review.limits;
  const change = useChange();
  const [naming, setNaming] = useState(false);
  // By its id, since an upload or a fix may come after the order has changed.
  const find = ({ stations }: Hunt) => stations.find(({ id }) => id === station.id) ?? { ...station };
  const field = useFields(find);
  const printed = (part: keyof Printable) => ({
    value: station.print?.[part],
    set: (words: string) => field("print").set({ ...station.print, [part]: words }),
  });

  function shift(by: number) {
    change(({ stations }) => stations.splice(at + by, 0, ...stations.splice(at, 1)));
    onGo(at + by);
  }

  function put(pin: Position) {
    change((hunt) => Object.assign(find(hunt), pin), "pin");
    onPinned();
  }

  async function remove() {
    const text = "Teams lose their progress at it, even if you undo this. To keep that, skip the station instead.";
    if (!(await ask({ title: `Remove station ${at + 1}?`, text, yes: "Remove", danger: true }))) return;
    change((hunt) => {
      hunt.stations = hunt.stations.filter(({ id }) => id !== station.id);
    });
  }

  function rename(id: string) {
    const taken = hunt.stations.some((other) => other !== station && other.id === id);
    if (taken || id.length > word) throw new Refusal("invalid", `An id has at most ${word} characters, and no twin.`);
    field("id").set(id);
  }

  const order = (
    <Row>
      <Button aria-label="Play it earlier" disabled={at === 0} onClick={() => shift(-1)}>
        <ArrowUp />
      </Button>
      <Button aria-label="Play it later" disabled={at === hunt.stations.length - 1} onClick={() => shift(1)}>
        <ArrowDown />
      </Button>
      <Button aria-label="Remove the station" onClick={remove}>
        <Trash2 />
      </Button>
    </Row>
  );
  return (
    <div class={styles.form}>
      <Card title={`Station ${at + 1}`} aside={order}>
        <Line label="Title" most={name} bound={field("title")} />
        <Row even>
          <Line label="Icon" most={word} bound={field("icon")} />
          <Line label="Letter it gives" most={8} bound={field("letter")} />
        </Row>
      </Card>
      <Card title="The place">
        <MyPosition label="Save my position" onPosition={put} />
        <Coordinates pin={pinOf(station)} onPin={put} />
        <Row even>
          <Amount label="Radius in metres" range={radius} bound={field("radius")} />
          <Line label="Place code" most={word} placeholder={review.codes[station.id]} bound={field("code")} />
        </Row>
        <Segments label="How it is found" options={navs} value={station.nav} onValue={field("nav").set} />
        <p class={styles.quiet}>{navHints[station.nav]}</p>
        <Prose label="The way there" most={text} bound={field("nav_text")} />
        {(station.nav === "photo" || station.nav_photo) && (
          <PicturePicker label="Photo of the place" bound={field("nav_photo")} />
        )}
      </Card>
      <Card title="The task" aside={markupHint}>
        <Prose label="Task" rows={4} most={text} bound={field("task")} />
        <Lines label="Accepted answers" count={list} most={name} bound={field("answers")} />
        <Lines label="Hints" count={hints} most={line} bound={field("hints")} />
        <Prose label="The villain’s line when it is solved" most={line} bound={field("success")} />
        <Choice<NonNullable<Station["tool"]>> label="Phone tool" options={tools} bound={field("tool")} />
        {(station.tool === "morse" || station.morse) && (
          <Line label="The word in Morse" most={word} bound={field("morse")} />
        )}
        <PicturePicker label="Picture with the task" bound={field("picture")} />
      </Card>
      <Card title="For you only" aside="It goes to the printables">
        <Prose label="What to prepare at the place" most={text} bound={field("prepare")} />
        <Prose label="Mirror letter" most={line} bound={printed("mirror")} />
        <Prose label="Directions card" most={line} bound={printed("directions")} />
        <Row even>
          <Line label="Key tag" most={name} bound={printed("key_tag")} />
          <Line label="Letters for pegs" most={word} bound={printed("pegs")} />
          <Line label="Secret card" most={name} bound={printed("secret")} />
        </Row>
        <Option
          label="Skip this station"
          hint="It is kept for later."
          checked={!!station.disabled}
          onChange={field("disabled").set}
        />
        <Button look="link" onClick={() => setNaming(true)}>
          Its id is {station.id}
        </Button>
      </Card>
      {naming && (
        <AskText
          title="Change the id"
          label="Id"
          hint="Progress is kept under it. With another id, teams that are playing lose theirs at this station."
          initial={station.id}
          yes="Change"
          onAnswer={rename}
          onClose={() => setNaming(false)}
        />
      )}
    </div>
  );
}
