// Bundles a program, such as the kit command or a recipe, straight from the workspace's sources.
import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { build } from "esbuild";
import { buildIfChanged } from "./stamp.js";
import { packages, root } from "./workspace.js";

/** Libraries whose build for Node is CommonJS that no bundler can shake, each with its ES build. What we use is inlined. */
export const INLINED = { "fp-ts/lib": "fp-ts/es6", "jsonc-parser": "jsonc-parser/lib/esm/main.js" };

/** `import text from "./file?raw"`, as in Vite. */
const rawText = {
  name: "raw-text",
  setup(bundler) {
    bundler.onResolve({ filter: /\?raw$/ }, ({ resolveDir, path }) => {
      const file = resolve(resolveDir, path.replace(/\?raw$/, ""));
      return { path: basename(file), namespace: "raw", pluginData: file };
    });
    bundler.onLoad({ filter: /./, namespace: "raw" }, ({ pluginData }) => ({
      contents: readFileSync(pluginData),
      loader: "text",
    }));
  },
};

/** Both paths are relative to the root. Returns the bundle's full path. */
export async function bundle(source, target) {
  const outfile = join(root, target);
  const { outputFiles } = await build({
    absWorkingDir: root,
    entryPoints: [source],
    tsconfig: "tsconfig.json",
    outfile,
    bundle: true,
    packages: "external",
    alias: Object.fromEntries(Object.entries(INLINED).map(([name, path]) => [name, `./node_modules/${path}`])),
    platform: "node",
    format: "esm",
    target: "es2022",
    plugins: [rawText],
    write: false,
  });
  // Renamed into place, as another `npm start` may be loading it just now.
  const draft = `${outfile}.${process.pid}`;
  mkdirSync(dirname(outfile), { recursive: true });
  writeFileSync(draft, outputFiles[0].contents, { mode: 0o755 });
  renameSync(draft, outfile);
  return outfile;
}

export async function bundleCommand() {
  const sources = ["examples/terminal/src", "examples/worlds", ...packages.map((name) => `packages/${name}/src`)];
  await buildIfChanged("dist/kit.js", sources, () => bundle("examples/terminal/src/main.ts", "dist/kit.js"));
  return join(root, "dist/kit.js");
}
