/** Reads a number with any separators of thousands, a decimal point or comma, and a currency sign. */
export function readTarget(text: string): number | undefined {
  const plain = text
    .replace(/[\s\p{Sc}]|,(?=\d{3}(?!\d))/gu, "")
    .replace(",", ".")
    .replace("−", "-");
  return /^-?(\d+\.?\d*|\.\d+)$/.test(plain) && Number.isFinite(Number(plain)) ? Number(plain) : undefined;
}

/** The first number in an answer such as "About 8,849 m", or 0. */
export function targetIn(answer: string): number {
  return readTarget(/(?:(?:^|\s)[-−])?\d(?:[\d,.]*\d)?/.exec(answer)?.[0] ?? "") ?? 0;
}
