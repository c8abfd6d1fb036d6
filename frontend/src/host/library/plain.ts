/** A text without its case and accents, for finding words in it. */
export function plain(text: string): string {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").replace(/[‘’]/g, "'").toLowerCase();
}
