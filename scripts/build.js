// Builds a library with tsup. In a package's folder it builds that package. In the root, where npm runs it for an install
// from git, it builds them all as `kit/pipes` and so on, with the command.
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join, relative } from "node:path";
import { build } from "tsup";
import { bundleCommand, INLINED } from "./bundle.js";
import { publicEntries, shippedFiles } from "./manifest.js";
import { entriesOf, root } from "./workspace.js";

const SHARED = {
  config: false,
  target: "es2022",
  platform: "neutral",
  sourcemap: true,
  silent: true,
  noExternal: Object.keys(INLINED).map((name) => name.split("/")[0]),
  esbuildOptions: (options) => Object.assign(options, { alias: INLINED, chunkNames: "chunks/[hash]" }),
};

/** The types of both formats differ only in the names of their files. */
function copyTypesForCommonJs() {
  for (const file of readdirSync("dist", { recursive: true }).filter((name) => name.endsWith(".d.ts"))) {
    const types = readFileSync(join("dist", file), "utf8").replace(/(['"]\.[^'"]*)\.js(?=['"])/g, "$1.cjs");
    writeFileSync(join("dist", file.replace(/ts$/, "cts")), types);
  }
}

async function buildLibrary(entry, esm = {}) {
  rmSync("dist", { recursive: true, force: true });
  await build({ ...SHARED, format: "esm", entry, dts: { entry }, ...esm });
  await build({ ...SHARED, format: "cjs", entry });
  copyTypesForCommonJs();
}

if (relative(root, process.cwd()) === "") {
  const entries = publicEntries.map(({ name, entry }) => [`${name}/${entry}`, `packages/${name}/src/${entry}.ts`]);
  await buildLibrary(Object.fromEntries(entries));
  for (const file of shippedFiles) cpSync(join("packages", file), join("dist", file));
  await bundleCommand();
} else {
  // A chunk for each module lets a user's bundler leave out whole modules, with the parsers that they import.
  // Shaking removes the bare imports between chunks, which esbuild would warn those users about.
  await buildLibrary(
    entriesOf(basename(process.cwd())).map((entry) => `src/${entry}.ts`),
    { entry: ["src/**/*.ts", "!src/**/*.d.ts"], splitting: true, treeshake: { moduleSideEffects: false } },
  );
}
