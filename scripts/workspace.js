// The workspace's packages, and how to install their dependencies. It needs only Node and npm.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = join(dirname(fileURLToPath(import.meta.url)), "..");
export const packages = ["adventure", "core", "desert", "mapfile", "pipes"];

export const manifestOf = (folder) => JSON.parse(readFileSync(join(root, folder, "package.json"), "utf8"));

/** The source module behind each entry of a package's `exports`. */
export function entriesOf(name) {
  return Object.keys(manifestOf(`packages/${name}`).exports)
    .filter((entry) => !entry.endsWith(".json"))
    .map((entry) => (entry === "." ? "index" : entry.slice("./".length)));
}

/** For Vite and vitest: `@kit/…` means the source, so that nothing has to be built first. */
export const sourceAliases = [
  { find: /^@kit\/(\w+)$/, replacement: join(root, "packages/$1/src/index.ts") },
  { find: /^@kit\/(\w+)\/(\w+)$/, replacement: join(root, "packages/$1/src/$2.ts") },
];

/** Runs a program, with its output on stderr so that a game's own output stays clean. Exits if it fails. */
function run(command, args, cwd = root, output = 2) {
  const options = { cwd, stdio: ["ignore", output, 2] };
  // On Windows npx is a batch file, which only a shell can run. A shell takes one line, and these words need no quotes.
  const { status, error } =
    process.platform === "win32" && command === "npx"
      ? spawnSync([command, ...args].join(" "), { ...options, shell: true })
      : spawnSync(command, args, options);
  if (status === 0) return;
  console.error(`Failed: ${command} ${args.join(" ")}${error ? ` (${error.message})` : ""}`);
  process.exit(1);
}

export function pnpm(args, cwd = root, output = 2) {
  run(process.execPath, [join(root, "node_modules/pnpm/bin/pnpm.cjs"), ...args], cwd, output);
}

/** On a Node that Vite does not support, pnpm leaves out its native parts in silence. */
function requireNode() {
  const [major, minor] = process.versions.node.split(".").map(Number);
  if (major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19)) return;
  console.error(`A checkout of kit needs Node 20.19 or a later 20, or 22.12 or later. This is ${process.version}.`);
  process.exit(1);
}

/** Installs the dependencies, unless they were installed from this lockfile by this Node. */
export function install() {
  requireNode();
  const stamp = join(root, "node_modules/.installed");
  const runtime = `${process.version} ${process.platform} ${process.arch}\n`;
  const wanted = runtime + readFileSync(join(root, "pnpm-lock.yaml"), "utf8");
  const found = existsSync(stamp) ? readFileSync(stamp, "utf8") : "";
  if (found === wanted) return;
  console.error("Installing dependencies…");
  if (!found.startsWith(runtime)) rmSync(join(root, "node_modules"), { recursive: true, force: true });
  run("npx", [
    "--yes",
    `pnpm@${manifestOf(".").devDependencies.pnpm}`,
    "install",
    "--frozen-lockfile",
    "--ignore-scripts",
    "--prod=false",
    "--config.confirmModulesPurge=false",
    "--reporter=append-only",
    "--loglevel=error",
  ]);
  writeFileSync(stamp, wanted);
}

export function buildSite() {
  pnpm(["--silent", "--filter", "kit-web", "run", "build"]);
}

/** Packs the built packages into a folder. Returns the tarballs' paths. */
export function pack(folder) {
  for (const name of packages) pnpm(["pack", "--pack-destination", folder], join(root, "packages", name), "ignore");
  return readdirSync(folder)
    .filter((file) => file.endsWith(".tgz"))
    .map((file) => join(folder, file));
}
