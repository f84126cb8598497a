// Lets npm's scripts work in a fresh clone, on a machine with no pnpm. Whoever runs them with pnpm has installed already.
import { execSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));
export const isPnpm = /pnpm[^/\\]*$/.test(process.env.npm_execpath ?? "");

const read = (file) => (existsSync(join(root, file)) ? readFileSync(join(root, file), "utf8") : undefined);

/** Its output goes to stderr, so that a game's own output stays clean. */
export function run(command) {
  try {
    execSync(command, { cwd: root, stdio: ["ignore", 2, 2] });
  } catch {
    process.exit(1);
  }
}

const INSTALLED = "node_modules/.installed-lock.yaml";
const FLAGS = "--frozen-lockfile --ignore-scripts --prod=false --config.confirmModulesPurge=false --loglevel=error";

/** Installs the dependencies of the projects that a filter names, unless they are there for this lockfile. */
export function install(filter = "") {
  const lockfile = read("pnpm-lock.yaml");
  if (isPnpm || [lockfile, filter + lockfile].includes(read(INSTALLED))) return;
  console.error("Installing dependencies…");
  run(`npx --yes pnpm@${JSON.parse(read("package.json")).devDependencies.pnpm} install ${FLAGS} ${filter}`);
  writeFileSync(join(root, INSTALLED), filter + lockfile);
}

/** Leaves out the tools that only tests and benchmarks need. */
export const APPS_ONLY = "--filter kit --filter @kit/cli... --filter kit-recipes";

if (process.argv[1] === import.meta.filename) install();
