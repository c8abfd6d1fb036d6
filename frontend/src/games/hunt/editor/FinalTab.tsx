import { Button } from "../../../host/controls/Button";
import { Row } from "../../../host/controls/Row";
import { addressOf } from "../pictures";
import { Spotted } from "../Spotted";
import { useEditing, useFields } from "./editing";
import styles from "./editor.module.css";
import { Amount, Card, Lines, markupHint, Prose } from "./fields";
import { PicturePicker } from "./PicturePicker";

const percent = { min: 0, max: 100 };

export function FinalTab() {
  const { draft, hunt, review } = useEditing();
  const { name, line, text, list } = review.limits;
  const field = useFields(({ settings }) => settings.final);
  const photo = addressOf(hunt, draft.media.value, hunt.settings.final.photo);
  const { value: spot, set: setSpot } = field("spot");
  const letters = hunt.stations.flatMap(({ letter, disabled }) => (disabled || !letter ? [] : letter));

  function ring({ currentTarget, clientX, clientY, detail }: MouseEvent & { currentTarget: HTMLElement }) {
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    const share = (part: number, whole: number) => (detail === 0 ? 50 : Math.round((100 * part) / whole));
    setSpot({ x: share(clientX - left, width), y: share(clientY - top, height) });
  }

  return (
    <div class={styles.form}>
      <Card title="The last puzzle" aside={`The stations give: ${letters.join(" ") || "no letter yet"}`}>
        <Lines label="Accepted passwords" count={list} most={name} bound={field("answers")} />
        <Prose label="Hint" most={line} bound={field("hint")} />
      </Card>
      <Card title="The show" aside={markupHint}>
        <Lines label="Fake loading lines" count={list} most={line} bound={field("loading")} />
        <Prose label="The “taken over” banner" rows={1} most={line} bound={field("banner")} />
        <Prose label="The villain’s speech" rows={6} most={text} bound={field("speech")} />
        <PicturePicker sound label="A recorded laugh. Without one, the phones make it up" bound={field("laugh")} />
        <Prose label="The reveal line" rows={1} most={line} bound={field("reveal")} />
        <Prose label="Postscript" most={line} bound={field("postscript")} />
      </Card>
      <Card title="Where the treasure is" aside={photo && "Click the photo to put a ring on it"}>
        <PicturePicker label="Photo of the place" bound={field("photo")} />
        {photo && (
          <button type="button" aria-label="Put the ring" onClick={ring}>
            <Spotted photo={photo} label="" spot={spot} />
          </button>
        )}
        {photo && spot && (
          <Row even>
            <Amount
              label="% from the left"
              range={percent}
              bound={{ value: spot.x, set: (x) => setSpot({ ...spot, x }) }}
            />
            <Amount
              label="% from the top"
              range={percent}
              bound={{ value: spot.y, set: (y) => setSpot({ ...spot, y }) }}
            />
            <Button onClick={() => setSpot(undefined)}>No ring</Button>
          </Row>
        )}
      </Card>
    </div>
  );
}
