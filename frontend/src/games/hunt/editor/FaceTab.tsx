import { Dices } from "lucide-preact";
import { Button } from "../../../host/controls/Button";
import { Row } from "../../../host/controls/Row";
import { palette } from "../colors";
import { Face } from "../face/Face";
import { choices, disguises, featuresOf, type Part, type Tint } from "../face/features";
import { faceOf } from "../pictures";
import { useChange, useEditing, useFields } from "./editing";
import styles from "./editor.module.css";
import { Amount, Card, Choice, Colour } from "./fields";
import { PicturePicker } from "./PicturePicker";

const moods = ["plain", "wink", "sad", "laughing"] as const;
const seeds = { min: 0, max: 2 ** 31 - 1 };
const framing = [
  ["zoom", "Size", -40, 500],
  ["x", "Left and right", -50, 50],
  ["y", "Up and down", -50, 50],
] as const;
const capital = (word: string) => word.charAt(0).toUpperCase() + word.slice(1);

export function FaceTab() {
  const { draft, hunt } = useEditing();
  const change = useChange();
  const field = useFields(({ settings }) => settings.face);
  const face = faceOf(hunt, draft.media.value);
  const { parts, tints } = featuresOf(face);
  const surprise = () =>
    change(({ settings }) => {
      settings.face = { seed: Math.floor(Math.random() * 1_000_000) };
    });
  return (
    <div class={styles.form}>
      <Card title="The four moods">
        <ul class={styles.moods} style={palette(hunt.settings.colors)}>
          {moods.map((mood) => (
            <li key={mood}>
              <Face face={face} mood={mood} /> {capital(mood)}
            </li>
          ))}
        </ul>
        <Row even>
          <Amount label="Seed" range={seeds} bound={field("seed")} />
          <Button big look="primary" onClick={surprise}>
            <Dices /> Surprise me
          </Button>
        </Row>
      </Card>
      <Card title={face.photo ? "The disguise" : "The parts"} aside="What you choose stays, whatever the seed">
        <div class={styles.grid}>
          {(face.photo ? disguises : (Object.keys(choices) as Part[])).map((part) => (
            <Choice
              key={part}
              label={capital(part)}
              options={choices[part].map((value) => ({ value, label: capital(value) }))}
              bound={{ value: parts[part], set: (choice) => field("parts").set({ ...face.parts, [part]: choice }) }}
            />
          ))}
          {(Object.keys(tints) as Tint[]).map((tint) => (
            <Colour key={tint} label={`${capital(tint)} colour`} bound={{ value: tints[tint], set: field(tint).set }} />
          ))}
        </div>
      </Card>
      <Card title="Or dress up a photo">
        <PicturePicker label="Photo of a face" bound={field("photo")} />
        {face.photo && (
          <div class={styles.option}>
            <Face class={styles.fitting} face={face} />
            <div class={styles.field}>
              {framing.map(([name, label, min, max]) => (
                <label key={name} class={styles.field}>
                  <b>{label}</b>
                  <input
                    type="range"
                    min={min}
                    max={max}
                    value={face[name] ?? 0}
                    onInput={(event) => field(name).set(event.currentTarget.valueAsNumber)}
                  />
                </label>
              ))}
            </div>
          </div>
        )}
      </Card>
    </div>
  );
}
