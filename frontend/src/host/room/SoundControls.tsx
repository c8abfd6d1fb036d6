import { Volume2, VolumeX } from "lucide-preact";
import { Button } from "../controls/Button";
import { Option } from "../controls/Option";
import { Row } from "../controls/Row";
import { Section } from "../controls/Section";
import { Slider } from "../controls/Slider";
import { useHosting } from "./hosting";

/** How loud the TVs are, and which of them are heard. */
export function SoundControls() {
  const { room, desk, send } = useHosting();
  const { level = 0, muted = false } = room.volume ?? {};
  const { screens = [] } = desk;
  const choose = (id: string, heard: boolean) =>
    send("room.speakers", { screens: screens.filter((s) => (s.id === id ? heard : s.speaker)).map((s) => s.id) });
  return (
    <Section title="Sound" aside={muted ? "Muted" : `${level}%`}>
      <Row>
        <Button aria-pressed={muted} onClick={() => send("room.volume", { level, muted: !muted })}>
          {muted ? <VolumeX /> : <Volume2 />} Mute
        </Button>
        <Slider
          label="Volume"
          words={`${level}%`}
          max={100}
          step={5}
          value={level}
          onValue={(to) => send("room.volume", { level: to })}
        />
      </Row>
      {screens.map(({ id, name, speaker = false, blocked }) => (
        <Option
          key={id}
          label={`Sound on ${name.replace(/^The/, "the")}`}
          hint={
            blocked
              ? "Press OK or click on that screen first."
              : speaker
                ? undefined
                : "It chimes when you switch it on."
          }
          checked={speaker}
          onChange={(heard) => choose(id, heard)}
        />
      ))}
    </Section>
  );
}
