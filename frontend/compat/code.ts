import bcd from "@mdn/browser-compat-data" with { type: "json" };
import { type ESTree, parseSync, Visitor } from "vite";
import { isTooNew, partsOf } from "./support";

const builtins = partsOf(bcd.javascript.builtins);
const globals = new Map([...partsOf(bcd.api.Window), ...partsOf(bcd.api), ...builtins]);

/**
 * Built code has no types, so a method is known by its name alone. It counts as new if none of the kinds of thing that
 * a page commonly handles had a method of that name.
 */
const common = new RegExp(
  "^(Array|String|Map|Set|Promise|RegExp|Number|Date|Function|Object|Blob|Node|Element|Document|Window|Navigator|" +
    "History|Crypto|Animation|URL|URLSearchParams|WebSocket|EventTarget|MediaQueryList|HTML\\w*Element|\\w*Audio\\w*)$",
);
const members = [...builtins, ...partsOf(bcd.api)]
  .filter(([kind]) => common.test(kind))
  .flatMap(([, kind]) => partsOf(kind));
const oldMembers = new Set(members.filter(([, member]) => !isTooNew(member)).map(([name]) => name));
const newMembers = new Set(members.map(([name]) => name).filter((name) => !oldMembers.has(name)));

/** Lists the functions and classes that a script calls and an old TV lacks. Properties that it only reads are not seen. */
export function newerCode(script: string): string[] {
  const found = new Set<string>();
  const declared = new Set<string>();
  const look = ({ callee }: { callee: ESTree.Expression }) => {
    const name = newerName(callee);
    if (name) found.add(name);
  };
  new Visitor({
    CallExpression: look,
    NewExpression: look,
    FunctionDeclaration: ({ id }) => declared.add(id?.name ?? ""),
    VariableDeclarator: ({ id }) => id.type === "Identifier" && declared.add(id.name),
  }).visit(parseSync("built.js", script).program);
  return [...found].filter((name) => !declared.has(name));
}

function newerName(callee: ESTree.Expression): string | undefined {
  if (callee.type === "Identifier") return isTooNew(globals.get(callee.name)) ? callee.name : undefined;
  if (callee.type !== "MemberExpression" || callee.computed || callee.object.type === "ThisExpression")
    return undefined;
  const { object, property } = callee;
  if (object.type === "Identifier" && /^[A-Z]/.test(object.name) && globals.has(object.name)) {
    const owner = globals.get(object.name);
    const member = owner?.[`${property.name}_static`] ?? owner?.[property.name];
    return isTooNew(member) ? `${object.name}.${property.name}` : undefined;
  }
  return newMembers.has(property.name) ? `.${property.name}` : undefined;
}
