// The root package: the `kit` command, and the five packages as `kit/pipes` and so on. npm can install only a
// repository's root, so this bundles the workspace's sources.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { defineConfig, type Options } from "tsup";
import { entryNames, inlineFpTs } from "./tsup.package.js";

const entry = Object.fromEntries(
  entryNames("package.json").map((name) => {
    const [from, module = "index"] = name.split("/");
    return [`${from}/${module}`, `packages/${from}/src/${module}.ts`];
  }),
);

/** `import text from "./file?raw"`, as in Vite. */
const rawText: NonNullable<Options["esbuildPlugins"]>[number] = {
  name: "raw-text",
  setup(build) {
    build.onResolve({ filter: /\?raw$/ }, ({ resolveDir, path }) => ({
      path: path.replace(/^.*\/|\?raw$/g, ""),
      namespace: "raw",
      pluginData: resolve(resolveDir, path.replace(/\?raw$/, "")),
    }));
    build.onLoad({ filter: /./, namespace: "raw" }, ({ pluginData }) => ({
      contents: readFileSync(pluginData),
      loader: "text",
    }));
  },
};

const shared: Options = { ...inlineFpTs, target: "es2022", sourcemap: true, silent: true };
const command: Options = {
  ...shared,
  entry: { kit: "examples/terminal/src/main.ts" },
  format: "esm",
  splitting: false,
  esbuildPlugins: [rawText],
};
const libraries: Options = { ...shared, entry, format: ["esm", "cjs"], platform: "neutral", dts: true };

// A checkout imports the packages by their own names, so it needs only the command.
export default defineConfig(({ env }) => (env?.ONLY === "command" ? command : [command, libraries]));
