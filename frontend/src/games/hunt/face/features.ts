import type { Face } from "../hunt.gen";

/** The choices for each part, as the server has them. */
export const choices = {
  style: ["rogue", "pirate", "wizard", "professor", "monster"],
  head: ["round", "long", "square", "pear"],
  hair: ["none", "tuft", "wild", "slick", "long"],
  eyes: ["round", "sly", "beady"],
  nose: ["button", "hook", "bulb"],
  mouth: ["smirk", "grin", "fangs"],
  beard: ["none", "moustache", "goatee", "full"],
  hat: ["none", "top", "pirate", "wizard", "bowler", "horns"],
  glasses: ["none", "round", "dark", "monocle"],
  mask: ["none", "bandit", "patch"],
} as const;

export type Part = keyof typeof choices;
export type Parts = { [P in Part]: (typeof choices)[P][number] };
export type Tint = "skin" | "hair" | "clothes";

/** What can be drawn over a photo. */
export const disguises: Part[] = ["hat", "glasses", "beard", "mask"];

const narrowed: Record<Parts["style"], { [P in Part]?: Parts[P][] }> = {
  rogue: { hat: ["none", "top", "bowler"], mask: ["none", "none", "bandit"], glasses: ["none", "none", "monocle"] },
  pirate: { hat: ["pirate"], mask: ["none", "patch"], glasses: ["none"], beard: ["moustache", "goatee", "full"] },
  wizard: { hat: ["wizard"], mask: ["none"], glasses: ["none", "round"], beard: ["goatee", "full"], hair: ["long"] },
  professor: { hat: ["none"], mask: ["none"], glasses: ["round", "dark"], hair: ["wild", "tuft", "none"] },
  monster: { hat: ["horns"], mask: ["none"], glasses: ["none"], beard: ["none", "goatee"], mouth: ["fangs"] },
};

/** Storybook complexions, so that no seed draws a caricature of real people. */
const skins = ["#f7d7b5", "#f2c9a0", "#f6c9c0", "#d5cdee", "#c3dccb", "#c9d8e6"];
const hides = ["#8fcf6a", "#b5a6fa", "#7cc7d8", "#f29b76"];
const hairs = ["#2b2320", "#5b3a22", "#b5482a", "#d9d6cf", "#3b2a4d", "#d9a441"];
const clothes = ["#7a2b5c", "#27418f", "#a32c22", "#2d2a33", "#176153", "#5a3a9c"];

/** Each part has a draw of its own, so that choosing one changes no other. Stored seeds depend on this. */
function draw<T>(seed: number, purpose: string, among: readonly T[]): T {
  let mixed = seed;
  for (const letter of purpose) {
    mixed = Math.imul(mixed ^ letter.charCodeAt(0), 0x9e3779b1);
    mixed ^= mixed >>> 15;
  }
  return among[(mixed >>> 0) % among.length] as T;
}

/** Fills in from the seed whatever has not been chosen. */
export function featuresOf(face: Face): { parts: Parts; tints: Record<Tint, string> } {
  const { seed, parts: chosen = {} } = face;
  const style = (chosen.style ?? draw(seed, "style", choices.style)) as Parts["style"];
  const parts: Record<string, string> = { style };
  for (const part of Object.keys(choices) as Part[]) {
    const bare = face.photo && disguises.includes(part);
    parts[part] ??= chosen[part] ?? (bare ? "none" : draw<string>(seed, part, narrowed[style][part] ?? choices[part]));
  }
  const tints = {
    skin: face.skin ?? draw(seed, "skin", style === "monster" ? hides : skins),
    hair: face.hair ?? draw(seed, "hair colour", hairs),
    clothes: face.clothes ?? draw(seed, "clothes", clothes),
  };
  return { parts: parts as Parts, tints };
}
