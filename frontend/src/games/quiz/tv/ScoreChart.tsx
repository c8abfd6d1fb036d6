import { useContext } from "preact/hooks";
import { Fit } from "../../../tv/Fit";
import { StageContext } from "../../../tv/stage";
import { colourOf, Portrait } from "../../../ui/Portrait";
import { money } from "../../../ui/words";
import type { Story } from "../quiz.gen";
import { abbreviated, dashes, plotOf, spread } from "./chart";
import styles from "./ScoreChart.module.css";

const plotOn1080 = { width: 440, height: 600 };
const labelHeight = 86;

/** The leaders' scores through the night, with a name at the end of each line. */
export function ScoreChart({ story, currency }: { story: Story; currency: string }) {
  const { chapters, trails } = story;
  const plot = { ...plotOn1080, height: plotOn1080.height + useContext(StageContext).extra };
  const { levels, x, y } = plotOf(story, plot);
  const ends = trails.map(({ score }) => y(score));
  const labels = spread(ends, labelHeight, plot.height);

  const lines = trails.map((trail, rank) => (
    <g key={trail.seat} style={{ color: colourOf(trail) }}>
      <polyline
        points={trail.scores.map((score, point) => `${x(point)},${y(score)}`).join(" ")}
        stroke-width={trail.place === 1 ? 10 : 5}
        stroke-dasharray={dashes[rank]}
      />
      <line x1={plot.width} y1={ends[rank]} x2={plot.width + 32} y2={labels[rank]} />
      <circle cx={plot.width} cy={ends[rank]} r={9} />
    </g>
  ));

  return (
    <div class={styles.chart} style={plot}>
      <svg {...plot} role="img" aria-label="The leaders’ scores through the night">
        {levels.map((level) => (
          <g key={level} class={level === 0 ? styles.zero : styles.level} transform={`translate(0 ${y(level)})`}>
            <line x2={plot.width} />
            <text x={-16} y={10}>
              {abbreviated(level)}
            </text>
          </g>
        ))}
        {/* The winner's line is drawn last, over the others. */}
        <g class={styles.trails}>{lines.reverse()}</g>
      </svg>
      <ol class={styles.chapters}>
        {chapters.map(({ name, ends }, index) => (
          <li key={ends} style={{ width: x(ends - (chapters[index - 1]?.ends ?? 0)) }}>
            <Fit class={styles.chapter}>{name}</Fit>
          </li>
        ))}
      </ol>
      <ol class={styles.legend} aria-label="Final scores">
        {trails.map((trail, rank) => (
          <li key={trail.seat} style={{ top: labels[rank] }}>
            <Portrait of={trail} size={60} />
            <div>
              <Fit class={styles.name}>{trail.name}</Fit> <Fit class={styles.score}>{money(trail.score, currency)}</Fit>
            </div>
          </li>
        ))}
      </ol>
    </div>
  );
}
