import { defineConfig } from "vite";

export default defineConfig({
  base: "./",
  logLevel: "warn",
  worker: { format: "es" },
  build: { chunkSizeWarningLimit: 800 },
});
