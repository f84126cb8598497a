// Bundles a program, such as the kit command or a recipe, straight from the workspace's sources.
import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { build } from "esbuild";
import { buildPlayer } from "./player.js";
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

/** The file is renamed into place, as another `npm start` may be loading it just now. */
function writeWhole(file, contents, mode) {
  const draft = `${file}.${process.pid}`;
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(draft, contents, { mode });
  renameSync(draft, file);
}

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
  writeWhole(outfile, outputFiles[0].contents, 0o755);
  return outfile;
}

export async function bundleCommand() {
  const sources = ["packages/web/src", "examples/worlds", ...packages.map((name) => `packages/${name}/src`)];
  await Promise.all([
    buildIfChanged("dist/kit.js", ["packages/cli/src", ...sources], () =>
      bundle("packages/cli/src/main.ts", "dist/kit.js"),
    ),
    buildIfChanged("dist/player.html", sources, async () =>
      writeWhole(join(root, "dist/player.html"), await buildPlayer()),
    ),
  ]);
  return join(root, "dist/kit.js");
}
