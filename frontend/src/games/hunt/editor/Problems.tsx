import { Check } from "lucide-preact";
import { counted } from "../../../ui/words";
import { useEditing } from "./editing";
import styles from "./editor.module.css";

/** The editor's place for a path in the JSON. */
function placeOf(path: string): string {
  const [, part = "", index] = path.match(/^(?:settings\.)?([a-z]+)(?:\[(\d+))?/) ?? [];
  if (part === "stations") return `stations ${index ?? 0}`;
  if (part === "quiz") return path.startsWith("settings") ? "clock" : "quiz";
  return { final: "final", face: "face", pictures: "pictures", time: "clock", hint: "clock" }[part] ?? "story";
}

/** What keeps the hunt from being started, and what the server had to change. Each leads to its place. */
export function Problems({ onGo }: { onGo(place: string): void }) {
  const { problems, changed = [], advice = [] } = useEditing().review;
  const list = (title: string, findings: typeof problems) =>
    findings.length > 0 && (
      <details class={styles.problems} open={innerWidth > 900}>
        <summary>{title}</summary>
        {findings.map(({ path, message }) => (
          <button key={path + message} type="button" onClick={() => onGo(placeOf(path))}>
            {findings === changed && `${path}: `}
            {message}
          </button>
        ))}
      </details>
    );
  return (
    <>
      {list(`${counted(problems.length, "problem")} before it can start`, problems) || (
        <p class={styles.ready}>
          <Check /> Ready to play
        </p>
      )}
      {list("Worth a look", advice)}
      {list("Saved a little differently", changed)}
    </>
  );
}
