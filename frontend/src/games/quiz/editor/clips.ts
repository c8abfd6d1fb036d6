import type { Held } from "../../../connection/protocol.gen";
import type { Side } from "../quiz.gen";
import { wordsOf } from "./places";

export type Medium = NonNullable<Side["medium"]>;
/** What the editor offers for a side. A rebus is a picture that the editor draws. */
export type Form = Medium | "rebus";

export const mediumOf: Record<Held["kind"], Medium> = { picture: "image", sound: "audio", video: "video" };

export function formOf(side: Side): Form {
  return side.rebus ? "rebus" : (side.medium ?? "");
}

/** Keeps the side's words, as a text or as captions, and lets go of its file. */
export function inForm(side: Side, form: Form): Side {
  if (form === "") return { text: wordsOf(side) };
  const captions = { topCaption: side.topCaption, bottomCaption: side.medium ? side.bottomCaption : side.text };
  return form === "rebus" ? { ...captions, medium: "image", rebus: { tiles: [{}] } } : { ...captions, medium: form };
}

/** While the editor is open, a side remembers the files that it had in its other forms. The server drops that. */
type ChangingSide = Side & { earlier?: Partial<Record<Form, Side>> };

/** Like {@link inForm}, but a side that changes back has its file again. */
export function switchForm({ earlier, ...side }: ChangingSide, form: Form): ChangingSide {
  const { media, link, audioOnly, start, end, rebus } = side;
  const file = { media, link, audioOnly, start, end, rebus };
  return { ...inForm(side, form), ...earlier?.[form], earlier: { ...earlier, [formOf(side)]: file } };
}

/** The address of a video on YouTube, with its scheme, if the link is one. */
export function youTubeLink(link = ""): URL | undefined {
  const known = /^(?:https?:\/\/)?((?:youtu\.be|(?:(?:www|m|music)\.)?youtube(?:-nocookie)?\.com)\/\S+)$/i.exec(
    link.trim(),
  );
  return known ? new URL(`https://${known[1]}`) : undefined;
}

export interface Span {
  start?: number;
  end?: number;
}

/** The part of a clip that is played. For YouTube it is in the link, where other apps look for it. */
export function spanOf(side: Side): Span {
  const query = youTubeLink(side.link)?.searchParams;
  if (!query) return { start: side.start, end: side.end };
  const read = (name: string) => parseTime(query.get(name) ?? "") || undefined;
  return { start: read("start") ?? read("t"), end: read("end") };
}

/** What the TV's player needs of a side that is a video on YouTube. */
export function youTubeClip(side: Side): Span & { youTube?: string } {
  const url = side.medium === "video" && !side.media ? youTubeLink(side.link) : undefined;
  return url ? { youTube: url.searchParams.get("v") ?? url.pathname.split("/").pop(), ...spanOf(side) } : {};
}

export function withSpan(side: Side, span: Span): Side {
  const url = youTubeLink(side.link);
  if (!url) return { ...side, start: span.start, end: span.end };
  for (const name of ["t", "start", "end"]) url.searchParams.delete(name);
  if (span.start) url.searchParams.set("start", `${Math.floor(span.start)}`);
  if (span.end) url.searchParams.set("end", `${Math.ceil(span.end)}`);
  return { ...side, link: url.href };
}

/** Reads "90", "1:30.5" or YouTube's "1m30s" as seconds. */
export function parseTime(text: string): number | undefined {
  const typed = text.trim().replace(",", ".");
  const lettered = /^(?:(\d+)h)?(?:(\d+)m)?(?:(\d+)s)?$/.exec(typed);
  const parts = lettered ? lettered.slice(1).map((part) => part ?? "0") : typed.split(":");
  if (!typed || parts.length > 3 || !parts.every((part) => /^(\d+\.?\d*|\.\d+)$/.test(part))) return undefined;
  return parts.reduce((seconds, part) => seconds * 60 + Number(part), 0);
}

export function formatTime(seconds: number): string {
  const tenths = Math.round(seconds * 10);
  const rest = (tenths % 600) / 10;
  return `${Math.floor(tenths / 600)}:${rest < 10 ? "0" : ""}${rest}`;
}
