import type { Colors } from "./hunt.gen";

function luminance(color: string): number {
  const [red = 0, green = 0, blue = 0] = [1, 3, 5].map(
    (at) => ((Number.parseInt(color.slice(at, at + 2), 16) / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** As WCAG has it: 4.5 can be read. */
export function contrast(one: string, other: string): number {
  const [a, b] = [luminance(one) + 0.05, luminance(other) + 0.05];
  return Math.max(a / b, b / a);
}

const inkOn = (color: string) => (contrast(color, "#ffffff") > contrast(color, "#000000") ? "#ffffff" : "#000000");

/** A hunt's four colours as custom properties, with what can be read on them. */
export function palette({ background, card, text, accent }: Colors): Record<string, string> {
  return {
    "--ground": background,
    "--on-ground": inkOn(background),
    "--card": card,
    "--on-card": text,
    "--mark": accent,
    "--on-mark": inkOn(accent),
  };
}
