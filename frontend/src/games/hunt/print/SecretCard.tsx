import { Margin, type Prop } from "./Props";
import styles from "./print.module.css";

const [width, height] = [680, 380];
/** All as bright as paper in red light. The light ones hide the blue's hue, and the dark ones its edges. */
const inks = ["#ff2a1a", "#ff7a00", "#ff4f9a", "#ffc400", "#ff0040"];
/** Hairs of it lie all over the card, or the eye would find the words by their tint. */
const blue = "#d3f1f9";
const layers = Array.from({ length: 40 }, (_, at) => at + 1);
const lettersALine = 14;

/** Loops and zigzags, the same each time. */
function scribbles(seed: number, length: number): string {
  let state = 1 + seed * 7_919_123;
  const next = (most: number) => {
    state = (state * 48271) % 2147483647;
    return Math.round((state / 2147483647) * most);
  };
  const bend = () => `q${next(70) - 35} ${next(70) - 35} ${next(50) - 25} ${next(50) - 25}`;
  return Array.from({ length }, () => `M${next(width)} ${next(height)}${bend()}${bend()}${bend()}`).join("");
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
            fill={blue}
          >
            {line}
          </text>
        ))}
        <path d={scribbles(0, 700)} fill="none" stroke={blue} stroke-width={1} />
        <g fill="none" stroke-width={3} stroke-linecap="round">
          {layers.map((layer) => (
            <path key={layer} d={scribbles(layer, 48)} stroke={inks[layer % inks.length]} />
          ))}
        </g>
      </svg>
    </div>
  );
}
