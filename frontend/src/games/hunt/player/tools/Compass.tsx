import { Button } from "../Button";
import { useHeading } from "../heading";
import { Note } from "../Note";
import { usePlay } from "../play";
import styles from "./tools.module.css";

const ticks = Array.from({ length: 24 }, (_, at) => at * 15);

export function Compass() {
  const { say } = usePlay();
  const { heading, wake } = useHeading();
  return (
    <>
      <svg class={styles.rose} viewBox="-110 -122 220 232" aria-hidden="true" opacity={heading === undefined ? 0.4 : 1}>
        <circle r={104} fill="var(--card)" stroke="var(--mark)" stroke-width={8} />
        <path d="M0-122l11 20h-22z" fill="var(--on-ground)" />
        <g transform={`rotate(${-(heading ?? 0)})`} fill="var(--on-card)">
          {ticks.map((angle) => (
            <rect key={angle} x={-1} y={-97} width={2} height={angle % 45 ? 5 : 10} transform={`rotate(${angle})`} />
          ))}
          {say.points.map((point, quarter) => (
            <text key={point} y={-65} transform={`rotate(${quarter * 90})`}>
              {point}
            </text>
          ))}
          <path d="M0 58 13 0h-26z" />
          <path d="M0-58 13 0h-26z" fill="var(--alarm)" />
          <circle r={5} fill="var(--card)" />
        </g>
      </svg>
      {heading !== undefined && (
        <p class={styles.reading}>
          {heading}° {say.bearings[Math.round(heading / 45) % 8]}
        </p>
      )}
      {wake ? (
        <Button main onClick={wake}>
          {say.wakeCompass}
        </Button>
      ) : (
        <Note>{heading === undefined ? say.noCompass : say.holdFlat}</Note>
      )}
    </>
  );
}
