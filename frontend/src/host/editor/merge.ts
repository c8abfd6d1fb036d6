const clash = Symbol("clash");

/** Joins two edits of one JSON document, or returns nothing if both changed the same thing. */
export function merge<T>(base: T, mine: T, theirs: T): T | undefined {
  const merged = join(base, mine, theirs);
  return merged === clash ? undefined : (merged as T);
}

function join(base: unknown, mine: unknown, theirs: unknown): unknown {
  if (same(mine, theirs) || same(base, theirs)) return mine;
  if (same(base, mine)) return theirs;
  if (typeof mine !== "object" || typeof theirs !== "object" || !mine || !theirs) return clash;
  if (Array.isArray(mine) && Array.isArray(theirs) && mine.length !== theirs.length) return clash;
  const part = (whole: unknown, key: string) => (whole as Record<string, unknown> | undefined)?.[key];
  const parts = Object.keys({ ...mine, ...theirs }).map(
    (key) => [key, join(part(base, key), part(mine, key), part(theirs, key))] as const,
  );
  if (parts.some(([, value]) => value === clash)) return clash;
  return Array.isArray(mine) ? parts.map(([, value]) => value) : Object.fromEntries(parts);
}

function same(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}
