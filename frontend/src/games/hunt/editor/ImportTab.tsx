import { FileUp } from "lucide-preact";
import { useState } from "preact/hooks";
import { messageOf } from "../../../connection/api";
import type { Blended } from "../../../connection/protocol.gen";
import { chooseFiles } from "../../../host/chooseFiles";
import { Button } from "../../../host/controls/Button";
import { Row } from "../../../host/controls/Row";
import { Tip } from "../../../host/controls/Tip";
import { useSession } from "../../../host/session";
import { counted } from "../../../ui/words";
import type { Hunt, Preview } from "../definition.gen";
import { Findings } from "../host/Findings";
import { useEditing } from "./editing";
import styles from "./editor.module.css";
import { Card, Prose } from "./fields";

/** What has been pasted and not used yet outlasts a look at another tab. */
const pasted = new WeakMap<object, string | undefined>();

/** The definition as JSON, to copy out and to paste back, and places from a map's file. */
export function ImportTab() {
  const session = useSession();
  const { draft, hunt, place } = useEditing();
  const [typed, setTyped] = useState(pasted.get(draft));
  pasted.set(draft, typed);
  const [taken, setTaken] = useState<Preview>();
  const [refusal, setRefusal] = useState("");
  const text = typed ?? JSON.stringify({ ...hunt, pictures: undefined }, null, 2);

  async function blend(file: File) {
    setTaken(undefined);
    if (!(await draft.finish())) return setRefusal("Your last changes are not saved yet.");
    try {
      const path = `/api/hunts/${draft.id}/blend?name=${encodeURIComponent(file.name)}`;
      const { body, preview } = await session.call<Blended>("POST", path, file);
      draft.replace(body as Hunt, { place, milestone: true });
      setTaken(preview as Preview);
      setTyped(undefined);
      setRefusal("");
    } catch (error) {
      setRefusal(messageOf(error));
    }
  }

  return (
    <div class={styles.form}>
      {refusal && (
        <Tip tone="bad" title="Nothing was changed">
          {refusal}
        </Tip>
      )}
      {taken && (
        <Tip tone="good">
          {taken.places ? `Added ${counted(taken.titles.length, "station")}.` : "The definition is replaced."} Undo
          takes that back.
        </Tip>
      )}
      <Findings title="Changed or skipped" findings={taken?.changed} />
      <Card title="From a file" aside="GPX, KML and GeoJSON add stations. JSON replaces the definition">
        <Button onClick={() => chooseFiles({}, blend)}>
          <FileUp /> Choose a file…
        </Button>
      </Card>
      <Card title="The definition" aside="Copy it out, or paste one that an assistant has written">
        <Prose label="JSON" rows={16} most={2 ** 21} bound={{ value: text, set: setTyped }} />
        <Row>
          <Button
            look="primary"
            disabled={typed === undefined}
            onClick={() => blend(new File([text], "Pasted.hunt.json"))}
          >
            Use this definition
          </Button>
          <Button disabled={typed === undefined} onClick={() => setTyped(undefined)}>
            Show the present one
          </Button>
        </Row>
      </Card>
    </div>
  );
}
