import { Compass, FlipHorizontal2, Glasses, Radio, Siren } from "lucide-preact";

export const toolIcons = { mirror: FlipHorizontal2, compass: Compass, morse: Radio, red_filter: Glasses, alarm: Siren };

export type ToolName = keyof typeof toolIcons | "scan";
