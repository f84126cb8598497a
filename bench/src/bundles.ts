import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import type { Row } from "./measure.js";

const ADVENTURE =
  "createRoom, startAdventure, move, pickup, drop, applyItem, unlock, talk, give, examine, narrate, look, listInventory, displayRoom, currentRoom, inventory";

// The limits only guard against accidents, such as a parser that is pulled in by mistake. Raise one for a real feature.
const BUNDLES = [
  { name: "only `gridGooPropagate`", limit: 2200, from: "pipes", imports: "gridGooPropagate" },
  {
    name: "the pipes rule functions",
    limit: 4500,
    from: "pipes",
    imports:
      "openings, makeGrid, placePipe, pipeAt, startGoo, gridGooPropagate, gooPath, gamestateInit, incomingPipes, clickTile, tileAtPixel, placePipeOnClick, getScore",
  },
  { name: "the adventure rule functions", limit: 32_500, from: "adventure", imports: ADVENTURE },
  {
    name: "those with `execute`: the parser and its English",
    limit: 44_000,
    from: "adventure",
    imports: `${ADVENTURE}, execute`,
  },
  {
    name: "the desert rule functions",
    limit: 9300,
    from: "desert",
    imports: "defaultConfig, tileAt, startDesert, move, worms, distances, hudLines",
  },
];

/** What a user's bundler makes of the built packages, minified and gzipped. */
export function bundles(): Row[] {
  return BUNDLES.map(({ name, limit, from, imports }) => {
    const stdin = {
      contents: `export { ${imports} } from "@kit/${from}";`,
      resolveDir: fileURLToPath(new URL("..", import.meta.url)),
    };
    const { outputFiles, warnings } = buildSync({
      stdin,
      bundle: true,
      minify: true,
      format: "esm",
      write: false,
      logLevel: "error",
      tsconfigRaw: "{}",
    });
    if (warnings[0]) throw new Error(`The bundler warns: ${warnings[0].text}`);
    const bytes = gzipSync(outputFiles.map(({ text }) => text).join("")).length;
    return {
      work: `A bundle of ${name}`,
      measured: `${(bytes / 1000).toFixed(1)} KB`,
      target: `${limit / 1000} KB`,
      met: bytes <= limit,
    };
  });
}
