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

if (!isPnpm && read(INSTALLED) !== read("pnpm-lock.yaml")) {
  console.error("Installing dependencies…");
  run(`npx --yes pnpm@${JSON.parse(read("package.json")).devDependencies.pnpm} install ${FLAGS}`);
  writeFileSync(join(root, INSTALLED), read("pnpm-lock.yaml"));
}
