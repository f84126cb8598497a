import { defineConfig } from "tsup";

export default defineConfig({
  entry: { kit: "src/main.ts" },
  format: "esm",
  target: "es2022",
  clean: true,
  silent: true,
  // The stories of kit-worlds, which is bundled.
  loader: { ".yaml": "text", ".txt": "text" },
});
