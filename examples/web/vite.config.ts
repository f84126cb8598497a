import { defineConfig } from "vite";
import { sourceAliases } from "../../scripts/workspace.js";

export default defineConfig({
  base: "./",
  logLevel: "warn",
  resolve: { alias: sourceAliases },
  worker: { format: "es" },
  build: { chunkSizeWarningLimit: 800 },
});
