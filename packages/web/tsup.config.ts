import { writeFile } from "node:fs/promises";
import { defineConfig } from "tsup";
import { WRITE_ONLY } from "../../tsup.base.js";
import { buildPlayer } from "./build-player.js";

export default defineConfig({
  entry: ["src/index.ts", "src/stamp.ts"],
  format: "esm",
  target: "es2022",
  clean: true,
  silent: true,
  dts: { compilerOptions: WRITE_ONLY },
  onSuccess: async () => writeFile("dist/player.html", await buildPlayer()),
});
