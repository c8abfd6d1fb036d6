import { colourOf } from "../../../../ui/Portrait";
import { money } from "../../../../ui/words";
import type { Story } from "../../quiz.gen";
import { abbreviated, dashes, plotOf, spread } from "../../tv/chart";
import styles from "./Chart.module.css";

/** The leaders' scores, with a name at the end of each line. */
export function Chart({ story, currency }: { story: Story; currency: string }) {
  const { chapters, trails } = story;
  const narrow = matchMedia("(max-width: 600px)").matches;
  const plot = { width: narrow ? 300 : 1100, height: 340 };
  const margins = { left: 90, right: narrow ? 240 : 450 };
  const viewBox = `${-margins.left} -40 ${margins.left + plot.width + margins.right} 440`;
  const { levels, x, y } = plotOf(story, plot);
  const labels = spread(
    trails.map(({ score }) => y(score)),
    34,
    plot.height,
  );
  return (
    <svg class={styles.chart} viewBox={viewBox} role="img" aria-label="The leaders’ scores through the night">
      {levels.map((level) => (
        <g key={level} transform={`translate(0 ${y(level)})`}>
          <line x2={plot.width} />
          <text x={-14} y={8} text-anchor="end">
            {abbreviated(level)}
          </text>
        </g>
      ))}
      {chapters.map(({ name, ends }, at) => (
        <g key={ends}>
          <line x1={x(ends)} x2={x(ends)} y2={plot.height} />
          <text x={x((ends + (chapters[at - 1]?.ends ?? 0)) / 2)} y={plot.height + 38} text-anchor="middle">
            {name}
          </text>
        </g>
      ))}
      {trails.map((trail, rank) => (
        <g key={trail.seat} style={{ color: colourOf(trail) }}>
          <polyline
            points={`${trail.scores.map((score, point) => `${x(point)},${y(score)}`).join(" ")} ${plot.width + 24},${labels[rank]}`}
            stroke-dasharray={dashes[rank]}
          />
          <text class={styles.name} x={plot.width + 34} y={(labels[rank] ?? 0) + 8}>
            {narrow ? trail.name : `${money(trail.score, currency)} ${trail.name}`}
          </text>
        </g>
      ))}
    </svg>
  );
}
