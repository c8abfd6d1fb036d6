import bcd, { type Identifier } from "@mdn/browser-compat-data" with { type: "json" };
import { AtRule, type Declaration, parse } from "postcss";
import { isTooNew, partsOf } from "./support";

const { properties, selectors, types, "at-rules": atRules } = bcd.css;

/** MDN files some functions under the type that they make. */
const functions = new Map<string, Identifier>(
  [types?.color, types?.gradient, types?.image, types?.["easing-function"], types].flatMap(partsOf),
);
const newerUnit = /\d([dsl]v(?:[hwib]|min|max)|cq(?:[hwib]|min|max)|r?lh)\b/g;

/** Lists what a style sheet uses that an old TV lacks, unless it has a fallback. */
export function newerStyles(css: string): string[] {
  const found = new Set<string>();
  const sheet = parse(css);
  sheet.walkAtRules(({ name }) => {
    if (isTooNew(atRules?.[name])) found.add(`@${name}`);
  });
  sheet.walkRules((rule) => {
    if (rule.parent instanceof AtRule && rule.parent.name === "supports") return;
    const declarations = rule.nodes.filter((node) => node.type === "decl");
    const lacking = [
      ...matches(rule.selector, /:([a-z-]+)/g).flatMap((name) => (isTooNew(selectors?.[name]) ? `:${name}` : [])),
      ...declarations.flatMap((own) => (hasFallback(own, declarations) ? [] : newerIn(own))),
      ...(hasFlexGap(declarations) ? ["a gap outside a grid"] : []),
    ];
    for (const feature of lacking) found.add(`${feature} in ${rule.selector}`);
  });
  return [...found];
}

function newerIn({ prop, value }: Declaration): string[] {
  if (isTooNew(properties?.[prop])) return [prop];
  const bare = value.replace(/url\((".*?"|[^)]*)\)|".*?"/g, "");
  return [
    ...bare.split(/[\s,]+/).flatMap((word) => (isTooNew(properties?.[prop]?.[word]) ? `${prop}: ${word}` : [])),
    ...matches(bare, /([a-z-]+)\(/g).flatMap((name) => (isTooNew(functions.get(name)) ? `${name}()` : [])),
    ...matches(bare, newerUnit),
  ];
}

function hasFallback(own: Declaration, all: Declaration[]): boolean {
  // A value with a variable is not read until it is used, when it is too late to fall back.
  const dropped = !own.variable && !own.value.includes("var(");
  return all.some(
    (other) => other.prop === `-webkit-${own.prop}` || (dropped && other.prop === own.prop && !newerIn(other).length),
  );
}

/** A gap is old in a grid and new in a flex box, so its rule has to say that it is a grid. */
function hasFlexGap(all: Declaration[]): boolean {
  const display = all.filter(({ prop }) => prop === "display").at(-1)?.value ?? "";
  const has = (name: RegExp) => all.some(({ prop }) => name.test(prop));
  return has(/^(row-|column-)?gap$/) ? !display.includes("grid") : has(/^grid-.*gap$/) && display.includes("flex");
}

function matches(text: string, pattern: RegExp): string[] {
  return [...text.matchAll(pattern)].map(([, match = ""]) => match);
}
