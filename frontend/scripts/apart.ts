import type { Plugin, Rolldown } from "vite";

const gameOf = (id?: string | null) => id?.match(/src[\\/]games[\\/](\w+)[\\/]/)?.[1];
const isPhonePart = (id?: string | null) => /src[\\/]games[\\/]\w+[\\/]player[\\/]/.test(id ?? "");

/**
 * Fails the build if a phone that plays one game could be sent any of another's code or styles, or if chunks import
 * each other, since one of them would then run before what it needs.
 */
export function gamesApart(): Plugin {
  return {
    name: "games-apart",
    generateBundle(_, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
      const circular = chunks.find((chunk) => needs(chunk, chunks).has(chunk));
      if (circular) this.error(`${circular.fileName} imports itself by way of other chunks.`);
      const parts = chunks.filter((chunk) => isPhonePart(chunk.facadeModuleId));
      const shell = chunks.find((chunk) => chunk.facadeModuleId?.endsWith("index.html"));
      if (!shell || parts.length === 0) this.error("The phone's page or its games were not found.");
      for (const part of parts) {
        const game = gameOf(part.facadeModuleId);
        const modules = reachable([shell, part], chunks).flatMap((chunk) => chunk.moduleIds);
        const stray = modules.find((id) => (gameOf(id) ?? game) !== game);
        if (stray) this.error(`A phone that plays ${game} would load ${stray}.`);
      }
    },
  };
}

/** What these chunks import, at once or later. Games are left out of the later, since the room decides on one. */
function reachable(roots: Rolldown.OutputChunk[], chunks: Rolldown.OutputChunk[]): Rolldown.OutputChunk[] {
  const found = new Set(roots);
  for (const { imports, dynamicImports } of found) {
    for (const chunk of chunks) {
      const later = dynamicImports.includes(chunk.fileName) && !gameOf(chunk.facadeModuleId);
      if (later || imports.includes(chunk.fileName)) found.add(chunk);
    }
  }
  return [...found];
}

/** What must have run before a chunk can. */
function needs(chunk: Rolldown.OutputChunk, chunks: Rolldown.OutputChunk[]): Set<Rolldown.OutputChunk> {
  const importsOf = ({ imports }: Rolldown.OutputChunk) => chunks.filter(({ fileName }) => imports.includes(fileName));
  const found = new Set(importsOf(chunk));
  for (const needed of found) for (const next of importsOf(needed)) found.add(next);
  return found;
}
