import { Section } from "../../../host/controls/Section";
import { counted } from "../../../ui/words";
import type { PreviewProps } from "../../games";
import type { Preview as Read } from "../definition.gen";
import { describe } from "./Cover";
import { Findings } from "./Findings";

export function Preview({ preview }: PreviewProps) {
  const { outline, titles, places, changed, problems } = preview as Read;
  return (
    <div style={{ display: "grid", gap: 12, overflowY: "auto" }}>
      <Section title={places ? "Each place becomes a station" : "The trail"} aside={describe(outline)}>
        <p dir="auto">{titles.join(" → ") || "It has no station yet."}</p>
      </Section>
      <Findings title="Changed or skipped" findings={changed} />
      {places ? (
        <p>Their tasks and answers are yours to write, in the editor.</p>
      ) : (
        <Findings title="To mend in the editor, before it can be started" findings={problems} />
      )}
    </div>
  );
}

export function describePreview(preview: unknown): string {
  const { titles, places } = preview as Read;
  return places ? counted(titles.length, "place") : "the hunt";
}
