import { useId } from "preact/hooks";
import type { Face as Described } from "../hunt.gen";
import { Brows, Eye, type Mood, Mouth } from "./Expression";
import { featuresOf, type Parts } from "./features";
import { beards, hairBehind, hairInFront, hats, heads, masks, moustache, noses } from "./shapes";

interface Props {
  /** Its photo, if it has one, is an address. */
  face: Described;
  mood?: Mood;
  class?: string;
}

const ink = "#221a24";
const tilts = { plain: 0, wink: 6, sad: -5, laughing: -8 };
const trims: Partial<Record<Parts["hat"], string>> = { wizard: "#f4c462", pirate: "#fdf5e2", horns: "#fdf5e2" };

/** The villain. */
export function Face({ face, mood = "plain", class: extra }: Props) {
  const { parts, tints } = featuresOf(face);
  const [hat, trim] = hats[parts.hat] ?? [];
  const shape = (d: string | undefined, fill: string) => d && <path d={d} fill={fill} fill-rule="evenodd" />;
  return (
    <svg class={extra} viewBox="0 0 200 200" aria-hidden="true" data-mood={mood}>
      <g fill={ink} stroke={ink} stroke-width={3} stroke-linecap="round" stroke-linejoin="round">
        <path d="M28 202q8-34 50-40h44q42 6 50 40z" fill={tints.clothes} />
        <path d="M76 164l24 32 24-32z" fill="#fdf5e2" />
        <g transform={`rotate(${tilts[mood]} 100 140)`}>
          {face.photo ? (
            <Photo face={face} behind={tints.skin} />
          ) : (
            <>
              {shape(hairBehind[parts.hair], tints.hair)}
              <path d="M54 102c-20-8-18 26 0 24m92-24c20-8 18 26 0 24" fill={tints.skin} />
              {shape(heads[parts.head], tints.skin)}
              {shape(hairInFront[parts.hair], tints.hair)}
            </>
          )}
          {shape(beards[parts.beard], tints.hair)}
          {!face.photo && (
            <>
              {parts.beard === "full" && <ellipse cx={100} cy={149} rx={27} ry={13} fill={tints.skin} stroke="none" />}
              <Eye x={80} kind={parts.eyes} mood={mood} skin={tints.skin} />
              <Eye x={120} kind={parts.eyes} mood={mood} skin={tints.skin} />
              <Brows mood={mood} />
              <Mouth kind={parts.mouth} mood={mood} />
            </>
          )}
          {shape(masks[parts.mask], ink)}
          {parts.beard === "moustache" && <path d={moustache} fill={tints.hair} stroke-width={2} />}
          {!face.photo && shape(noses[parts.nose], tints.skin)}
          <Glasses kind={parts.glasses} />
          {mood === "sad" && <path d="M68 116q-10 16 0 17t0-17z" fill="#8fd3ee" stroke-width={2} />}
          {shape(hat, parts.hat === "wizard" ? tints.clothes : "#37303d")}
          {shape(trim, trims[parts.hat] ?? tints.clothes)}
        </g>
      </g>
    </svg>
  );
}

function Photo({ face: { photo, zoom = 0, x = 0, y = 0 }, behind }: { face: Described; behind: string }) {
  const clip = useId();
  const oval = { cx: 100, cy: 112, rx: 54, ry: 64 };
  // The longer side. At first, a photo of four by three just fills the oval.
  const side = 1.72 * (100 + zoom);
  const box = { x: 100 + (side * (x - 50)) / 100, y: 112 + (side * (y - 50)) / 100, width: side, height: side };
  return (
    <>
      <clipPath id={clip}>
        <ellipse {...oval} />
      </clipPath>
      <ellipse {...oval} fill={behind} />
      <image href={photo} {...box} clip-path={`url(#${clip})`} />
      <ellipse {...oval} fill="none" />
    </>
  );
}

function Glasses({ kind }: { kind: Parts["glasses"] }) {
  if (kind === "none") return null;
  const lens = (x: number) => `M${x - 16} 104a16 16 0 0 0 32 0 16 16 0 0 0-32 0z`;
  if (kind === "monocle") return <path d={`${lens(120)}m31 6q12 24 4 56`} fill="none" stroke="#c8953a" />;
  return (
    <path d={`${lens(80)}${lens(120)}M96 102h8M64 102l-14-4m86 4 14-4`} fill={kind === "dark" ? ink : "#ffffff33"} />
  );
}
