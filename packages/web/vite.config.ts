import { defineConfig, type Plugin } from "vite";
import { manual } from "./build-manual.js";
import { buildPlayer } from "./build-player.js";

const PLAYER = "virtual:player";

/** Gives the workshop the player that `kit publish` has. */
const player: Plugin = {
  name: "player",
  resolveId: (id) => (id === PLAYER ? `\0${PLAYER}` : undefined),
  load: async (id) => (id === `\0${PLAYER}` ? `export default ${JSON.stringify(await buildPlayer())};` : undefined),
};

export default defineConfig({
  base: "./",
  plugins: [player, manual],
  logLevel: "warn",
  resolve: { tsconfigPaths: true },
  worker: { format: "es" },
  build: { outDir: "dist/site", chunkSizeWarningLimit: 800, license: { fileName: "licenses.md" } },
});
