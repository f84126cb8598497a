// npm installs only a repository's root. For an install from git, this builds the libraries as `kit/pipes` and so on.
import { cpSync } from "node:fs";
import { defineConfig } from "tsup";
import manifest from "./package.json";
import { common, WRITE_ONLY } from "./tsup.base.js";

const modules = Object.keys(manifest.exports).filter((path) => !path.endsWith(".json"));

function entryOf(path: string): [output: string, source: string] {
  const [, name, entry = "index"] = path.split("/");
  return [`${name}/${entry}`, `packages/${name}/src/${entry}.ts`];
}

export default defineConfig({
  ...common,
  entry: Object.fromEntries(modules.map(entryOf)),
  tsconfig: "tsconfig.base.json",
  dts: { compilerOptions: WRITE_ONLY },
  onSuccess: async () => cpSync("packages/mapfile/world.schema.json", "dist/mapfile/world.schema.json"),
});
