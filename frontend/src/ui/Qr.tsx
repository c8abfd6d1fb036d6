import type { QR } from "../connection/protocol.gen";

/** Scanners need this many light modules around a code. */
const margin = 2;

interface Props {
  code: QR;
  label: string;
  class?: string;
}

export function Qr({ code, label, class: extra }: Props) {
  const side = code.size + 2 * margin;
  return (
    <svg
      class={extra}
      viewBox={`${-margin} ${-margin} ${side} ${side}`}
      role="img"
      aria-label={label}
      shape-rendering="crispEdges"
    >
      <rect x={-margin} y={-margin} width={side} height={side} fill="var(--ivory)" />
      <path d={code.path} fill="var(--baize-950)" />
    </svg>
  );
}
