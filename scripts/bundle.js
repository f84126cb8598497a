// Bundles a program straight from the sources, which takes a second where building the packages takes a minute.
import { cpSync, mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { build } from "esbuild";
import writeFileAtomic from "write-file-atomic";
import { buildPlayer } from "../packages/web/build-player.js";
import { root } from "./install.js";

/** Another `npm start` may be loading the file just now. */
async function write(file, contents) {
  mkdirSync(dirname(file), { recursive: true });
  await writeFileAtomic(file, contents, { mode: 0o755 });
  return file;
}

/** Both paths are relative to the root. Returns the bundle's full path. */
export async function bundle(source, target) {
  const { outputFiles } = await build({
    absWorkingDir: root,
    entryPoints: [source],
    tsconfig: "tsconfig.json",
    bundle: true,
    packages: "external",
    alias: { "fp-ts/lib": "./node_modules/fp-ts/es6", "jsonc-parser": "./node_modules/jsonc-parser/lib/esm/main.js" },
    loader: { ".yaml": "text", ".txt": "text", ".xsb": "text" },
    platform: "node",
    format: "esm",
    target: "es2022",
    write: false,
  });
  return write(join(root, target), outputFiles[0].text);
}

/** The `kit` command of a checkout, and of an install from git. It finds the site and the player beside itself. */
export async function bundleCommand() {
  const player = buildPlayer().then((html) => write(join(root, "dist/player.html"), html));
  const [command] = await Promise.all([bundle("packages/cli/src/main.ts", "dist/kit.js"), player]);
  return command;
}

export const copySite = () =>
  cpSync(join(root, "packages/web/dist/site"), join(root, "dist/site"), { recursive: true });

if (process.argv[1] === import.meta.filename) {
  await bundleCommand();
  if (process.argv.includes("--site")) copySite();
}
