import { build } from "vite";
import { expect, test } from "vitest";
import config from "../vite.config";
import { newerCode } from "./code";
import { newerStyles } from "./styles";

/** What an old TV lacks, and why it does no harm. */
const provided = {
  queueMicrotask: "polyfills.ts defines it",
  ".cancel": "what animate() returns could be paused and cancelled from version 39, long before its class had a name",
  ".exitFullscreen": "fullscreen.ts falls back on the prefixed one",
  ".requestFullscreen": "fullscreen.ts falls back on the prefixed one",
  "text-wrap in .words": "lines only break less evenly",
  ":focus-visible in :focus-visible": "the browser's own ring stays",
};

test("the TV's page, with its libraries, uses nothing that Chromium 68 lacks", { timeout: 120_000 }, async () => {
  const { output } = await build({
    configFile: false,
    logLevel: "error",
    mode: "production",
    oxc: config.oxc,
    css: { modules: { generateScopedName: "[local]" } },
    build: {
      target: config.build.target,
      write: false,
      minify: false,
      cssMinify: true,
      // The list of games names every screen, and the TV loads only its own.
      rolldownOptions: { input: "tv.html", external: /^\.\/\w+\/(player|host)$/ },
    },
  });
  const scripts = output.filter((file) => file.type === "chunk").map((file) => file.code);
  const sheets = output.filter((file) => file.fileName.endsWith(".css")).map((file) => `${file.source}`);
  expect(scripts.join()).toContain("First to the buzzer");
  expect(scripts.join()).toContain("takes the trophy");
  expect(sheets.join()).toContain("--tv-label");
  expect(sheets.join()).toContain("--answer-fill");
  const newer = new Set([...scripts.flatMap(newerCode), ...sheets.flatMap(newerStyles)]);
  expect(newer).toEqual(new Set(Object.keys(provided)));
});

test.each([
  ["list.at(-1); list.flatMap(f); text.replaceAll(a, b)", [".at", ".flatMap", ".replaceAll"]],
  ["Object.fromEntries(a); AbortSignal.timeout(1)", ["Object.fromEntries", "AbortSignal.timeout"]],
  ["queueMicrotask(f); new WeakRef(a); new Intl.Segmenter()", ["queueMicrotask", "WeakRef", "Intl.Segmenter"]],
  ["Object.entries(a).map(f); new ResizeObserver(f); box.animate()", []],
  ["function reportError() {} reportError()", []],
])("the code %s needs %j", (script, needs) => {
  expect(newerCode(script)).toEqual(needs);
});

test.each([
  ["a { aspect-ratio: 1; inset: 0; overflow: clip }", ["aspect-ratio", "inset", "overflow: clip"]],
  ["a { width: clamp(1px, 2vw, 3px); height: 100dvh }", ["clamp()", "dvh"]],
  ["a:has(b) { display: flex; gap: 1px }", [":has", "a gap outside a grid"]],
  ["a { color: red; color: color-mix(in srgb, var(--a), red) }", ["color-mix()"]],
  ["a { display: grid; gap: 1px; height: 100vh; height: 100dvh; -webkit-mask: none; mask: none }", []],
  ["@supports (inset: 0) { a { inset: 0 } }", []],
])("the style %s needs %j", (css, needs) => {
  expect(newerStyles(css).map((need) => need.split(" in ")[0])).toEqual(needs);
});
