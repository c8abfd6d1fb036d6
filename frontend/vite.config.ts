import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Plugin } from "vite";
import { defineConfig } from "vitest/config";
import { gamesApart } from "./scripts/apart.ts";
import { licences } from "./scripts/licences.ts";

/** Leaves a gzipped copy beside each text asset for the server to send, and the file that lets Go embed the folder. */
const forTheBinary: Plugin = {
  name: "for-the-binary",
  writeBundle({ dir = "dist" }) {
    for (const name of readdirSync(join(dir, "assets")).filter((file) => /\.(js|css|svg)$/.test(file))) {
      const path = join(dir, "assets", name);
      writeFileSync(`${path}.gz`, gzipSync(readFileSync(path), { level: 9 }));
    }
    writeFileSync(join(dir, ".keep"), "");
  },
};

export default defineConfig({
  plugins: [licences(), gamesApart(), forTheBinary],
  oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
  build: {
    // TVs from 2020 run Chromium 68, and the pages share their code.
    target: ["chrome68", "safari14", "firefox78"],
    // Portraits compress far better together than one by one. The content security policy allows no inline fonts.
    assetsInlineLimit: (file) => file.includes("/portraits/"),
    rolldownOptions: {
      input: ["index.html", "tv.html", "host.html", "hunt.html"],
      output: {
        // Left alone, every icon that two pages share is a file, and a phone asks for dozens before it can buzz.
        codeSplitting: {
          groups: [
            {
              name: "shared",
              test: /node_modules|src[\\/](connection[\\/]|ui[\\/]|games[\\/]games\.|player[\\/](seat|attempt)\.)/,
              minShareCount: 2,
              // What only the games share stays out, or each new game would add to every phone's first load.
              tags: ["$initial"],
            },
            // Nor is the phone's shell cut into a file for each part that some game uses.
            // Its scenes come with the games that are made of them.
            { name: "phone", test: /src[\\/]player[\\/](?!main\.|phone\.css|scene[\\/])/ },
          ],
        },
      },
    },
  },
  test: { include: ["{src,compat}/**/*.test.ts"] },
});
