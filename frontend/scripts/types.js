// Turns the schemas on standard input into TypeScript. With --check it only reports files that are out of date.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { compile } from "json-schema-to-typescript";

const options = {
  bannerComment: "// Generated from the Go types by build/types. Do not edit.",
  unreachableDefinitions: true,
  style: { printWidth: 120 },
};

// A reference with a description beside it would become a second copy of its type.
function plainReferences(key, value) {
  if (value === true && key !== "additionalProperties") return { tsType: "unknown" };
  if (value?.$ref) return { $ref: value.$ref };
  if (typeof value?.description === "string" && !value.type) return { ...value, tsType: "unknown" };
  return value;
}

for (const [path, schema] of Object.entries(JSON.parse(readFileSync(0, "utf8"), plainReferences))) {
  const types = (await compile(schema, "Commands", options))
    .replace(/( \*\n)? \* This interface was referenced by .*\n \* via the `definition`.*\n/g, "")
    .replaceAll("/**\n */\n", "");
  if (!process.argv.includes("--check")) {
    writeFileSync(path, types);
  } else if (!existsSync(path) || readFileSync(path, "utf8") !== types) {
    console.error(`frontend/${path} is out of date. Run build/types.`);
    process.exitCode = 1;
  }
}
