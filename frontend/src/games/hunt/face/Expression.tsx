import type { Parts } from "./features";

export type Mood = "plain" | "wink" | "sad" | "laughing";

const brows = {
  plain: "M66 86l26 8m16-2q14-14 28-6",
  wink: "M66 86q12-10 26 0m16 10 26-4",
  sad: "M66 94l24-9m20 0 24 9",
  laughing: "M66 88q12-10 24-2m20 0q12-8 24 2",
};

export function Brows({ mood }: { mood: Mood }) {
  return <path d={brows[mood]} fill="none" stroke-width={5.5} />;
}

export function Eye({ x, kind, mood, skin }: { x: number; kind: Parts["eyes"]; mood: Mood; skin: string }) {
  if (mood === "laughing" || (mood === "wink" && x > 100)) {
    return <path d={`M${x - 10} 108q10-12 20 0`} fill="none" stroke-width={4} />;
  }
  const size = kind === "beady" ? 7 : 11;
  return (
    <>
      <circle cx={x} cy={104} r={size} fill="#fff" />
      <circle cx={x + (mood === "sad" ? 0 : 2)} cy={106} r={size / 4} />
      {kind === "sly" && <path d={`M${x - 11} 103a11 11 0 0 1 22 0z`} fill={skin} />}
    </>
  );
}

export function Mouth({ kind, mood }: { kind: Parts["mouth"]; mood: Mood }) {
  if (mood === "sad") return <path d="M84 157q16-14 32 0" fill="none" stroke-width={4} />;
  if (mood === "laughing") {
    const teeth = kind === "fangs" ? "M82 140l5 11 5-11m16 0 5 11 5-11" : "M78 140h44l-2 7H80z";
    return (
      <>
        <path d="M76 139h48c0 36-48 36-48 0z" fill="#6d1a1a" />
        <path d="M88 161q12-10 24 0-12 8-24 0z" fill="#ef7d7d" stroke="none" />
        <path d={teeth} fill="#fff" stroke-width={2} />
      </>
    );
  }
  if (kind === "grin") return <path d="M76 142q24 8 48-2-4 19-24 19t-24-17zm15 4v11m18-12v12" fill="#fff" />;
  return (
    <>
      {kind === "fangs" && <path d="M85 150l4 11 6-9m12-1 6 8 3-12" fill="#fff" stroke-width={2} />}
      <path d="M80 148q22 10 42-5" fill="none" stroke-width={4} />
    </>
  );
}
