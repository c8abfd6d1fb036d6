import { Margin, type Prop } from "./Props";
import styles from "./print.module.css";

const [width, height] = [680, 380];
/** All as bright as paper in red light. The light ones hide the blue's hue, and the dark ones its edges. */
const inks = ["#ff2a1a", "#ff7a00", "#ff4f9a", "#ffc400", "#ff0040"];
/** Hairs of the words' own blue keep the eye from finding them by their tint. They are too fine to blur the words. */
const decoy = "#8fd8ec";
const lettersALine = 14;

/** Loops and zigzags, the same each time. */
function scribbles(seed: number, length: number): string[] {
  let state = seed * 7919;
  const next = (most: number) => {
    state = (state * 48271) % 2147483647;
    return Math.round((state / 2147483647) * most);
  };
  const bend = () => `q${next(70) - 35} ${next(70) - 35} ${next(50) - 25} ${next(50) - 25}`;
  return Array.from({ length }, () => `M${next(width)} ${next(height)}${bend()}${bend()}${bend()}`);
}

function linesOf(text: string): string[] {
  const most = Math.max(lettersALine, Math.ceil(text.length / 3));
  return text.match(new RegExp(`\\S.{0,${most - 1}}(?=\\s|$)|\\S+`, "gu")) ?? [];
}

/** Pale blue words, overprinted with red scribbles that a red filter takes away. */
export function SecretCard({ text, number }: Prop) {
  const lines = linesOf(text);
  const size = Math.min(
    110,
    (1.25 * width) / Math.max(...lines.map((line) => line.length)),
    (0.75 * height) / lines.length,
  );
  return (
    <div class={styles.piece}>
      <Margin number={number} />
      <svg class={styles.secret} viewBox={`0 0 ${width} ${height}`} role="img" aria-label="Secret card">
        <rect width={width} height={height} fill="#fff" />
        {[...lines.entries()].map(([at, line]) => (
          <text
            key={at}
            x={width / 2}
            y={height / 2 + (at - (lines.length - 1) / 2 + 0.3) * size * 1.15}
            font-size={size}
          >
            {line}
          </text>
        ))}
        <path d={scribbles(2, 420).join("")} fill="none" stroke={decoy} stroke-width={0.9} />
        <g fill="none" stroke-width={3} stroke-linecap="round">
          {scribbles(1, 1900).map((path, at) => (
            <path key={path} d={path} stroke={inks[at % inks.length]} />
          ))}
        </g>
      </svg>
    </div>
  );
}
