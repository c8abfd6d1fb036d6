import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import type { Plugin } from "vite";
import type { Credit } from "../src/host/credit";

const pages = resolve(import.meta.dirname, "..");
const root = dirname(pages);
const moduleName = "virtual:licences";
const licenceName = /^(licen[cs]e|copying|notice|patents)\b(?!.*\.go$)/i;

/**
 * Gathers the licences of all that goes into the binary, at each build, so that the list cannot go stale. The pages
 * import it as `virtual:licences`, and the packages take licences.txt.
 */
export function licences(): Plugin {
  let credits: Credit[] = [];
  return {
    name: "licences",
    apply: "build",
    buildStart() {
      const modules = goModules();
      credits = [credit("Parlor", "", licenceFiles(root)), goItself(modules), ...modules, ...npmPackages()];
    },
    resolveId: (id) => (id === moduleName ? "\0licences" : undefined),
    load: (id) => (id === "\0licences" ? `export default ${JSON.stringify(credits)}` : undefined),
    generateBundle() {
      for (const id of this.getModuleIds()) {
        const name = id.match(/.*node_modules\/((@[^/]+\/)?[^/]+)/)?.[1];
        if (name && !credits.some((known) => known.name === name)) {
          this.error(`${name} is in the pages, so it must be among the "dependencies", whose licences are listed.`);
        }
      }
      this.emitFile({ type: "asset", fileName: "licences.txt", source: credits.map(asText).join("\n") });
    },
  };
}

function asText({ name, version, text }: Credit): string {
  const rule = "=".repeat(80);
  return `${rule}\n${`${name} ${version}`.trim()}\n${rule}\n\n${text}\n`;
}

function go(args: string[], env = {}): string[] {
  const printed = execFileSync("go", args, { cwd: root, env: { ...process.env, ...env }, encoding: "utf8" });
  return printed.split("\n").filter(Boolean);
}

/** The modules that are linked on any system, each with the licences that lie above its linked packages. */
function goModules(): Credit[] {
  const row = "{{.ImportPath}}\t{{.Dir}}{{with .Module}}\t{{.Path}}\t{{.Version}}\t{{.Dir}}{{end}}";
  // Without -e, it would insist on the very pages that are being built.
  const list = ["list", "-e", "-deps", "-tags", "desktop,production,webkit2_41", "-f"];
  const rows = ["linux", "windows", "darwin"].flatMap((GOOS) =>
    go([...list, `{{if not .Standard}}${row}{{end}}`], { GOOS, GOARCH: "amd64", CGO_ENABLED: "1" }),
  );
  const modules = new Map<string, { version: string; top: string; folders: Set<string> }>();
  for (const [path, folder, name, version, top] of rows.sort().map((line) => line.split("\t"))) {
    if (!folder || !name || !top) throw new Error(`Go cannot find ${path}. \`go mod download\` may say why.`);
    if (!version) continue; // Parlor's own
    const folders = modules.get(name)?.folders ?? new Set([top]);
    for (let above = folder; above.length > top.length; above = dirname(above)) folders.add(above);
    modules.set(name, { version, top, folders });
  }
  return [...modules].map(([name, { version, top, folders }]) =>
    credit(name, version, [...folders].flatMap(licenceFiles), top),
  );
}

function goItself(modules: Credit[]): Credit {
  const [version = "", folder = ""] = go(["env", "GOVERSION", "GOROOT"]);
  const files = licenceFiles(folder);
  // Debian and Homebrew move Go's licence away. The Go project's modules carry the same one.
  const same = modules.find(({ name }) => name.startsWith("golang.org/x/"));
  return files.length === 0 && same ? { ...same, name: "Go", version } : credit("Go", version, files, folder);
}

function npmPackages(): Credit[] {
  const lock: { packages: Record<string, { version: string; dev?: boolean }> } = JSON.parse(
    readFileSync(join(pages, "package-lock.json"), "utf8"),
  );
  return Object.entries(lock.packages)
    .filter(([path, { dev }]) => path !== "" && !dev)
    .map(([path, { version }]) => {
      const folder = join(pages, path);
      return credit(path.replace(/.*node_modules\//, ""), version, licenceFiles(folder), folder);
    });
}

function licenceFiles(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && licenceName.test(entry.name))
    .map((entry) => join(folder, entry.name))
    .sort();
}

/** Joins the files. If there are several, each is headed by its path below top. */
function credit(name: string, version: string, files: string[], top = root): Credit {
  if (files.length === 0) throw new Error(`${name} has no licence file, so Parlor may not include it.`);
  const texts = files.map((file) => {
    const text = readFileSync(file, "utf8").replaceAll("\r\n", "\n").trimEnd();
    return files.length > 1 ? `[${relative(top, file)}]\n\n${text}` : text;
  });
  return { name, version, text: texts.join("\n\n") };
}
