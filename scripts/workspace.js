// Installs and builds whatever is missing or out of date. It needs only Node and npm.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = join(dirname(fileURLToPath(import.meta.url)), "..");
export const packages = ["core", "mapfile", "adventure", "pipes", "desert"];

const { devDependencies } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));

/** Runs a program, with its output on stderr so that a game's own output stays clean. Exits if it fails. */
export function run(command, args, cwd = root, output = 2) {
  const { status, error } = spawnSync(command, args, {
    cwd,
    stdio: ["ignore", output, 2],
    shell: process.platform === "win32" && command === "npx",
  });
  if (status === 0) return;
  console.error(`Failed: ${command} ${args.join(" ")}${error ? ` (${error.message})` : ""}`);
  process.exit(1);
}

export function pnpm(args, cwd = root, output = 2) {
  run(process.execPath, [join(root, "node_modules/pnpm/bin/pnpm.cjs"), ...args], cwd, output);
}

function fingerprint(paths) {
  const hash = createHash("sha256");
  for (const path of paths.map((relative) => join(root, relative))) {
    const files = statSync(path).isDirectory()
      ? readdirSync(path, { recursive: true }).map((name) => join(path, name))
      : [path];
    for (const file of files.sort()) if (statSync(file).isFile()) hash.update(file).update(readFileSync(file));
  }
  return hash.digest("hex");
}

/** Does the work unless its output exists and its inputs are as they were last time. */
function refresh(what, inputs, output, work) {
  const stamp = join(root, "node_modules/.cache/kit", what.replace(/\W/g, "-"));
  const now = fingerprint(inputs);
  if (existsSync(join(root, output)) && existsSync(stamp) && readFileSync(stamp, "utf8") === now) return;
  console.error(`${what}…`);
  rmSync(stamp, { force: true });
  work();
  mkdirSync(dirname(stamp), { recursive: true });
  writeFileSync(stamp, now);
}

const BUILD_SETTINGS = ["pnpm-lock.yaml", "tsconfig.base.json", "tsup.package.ts"];
const sourcesOf = (names) => names.flatMap((name) => [`packages/${name}/src`, `packages/${name}/package.json`]);

export function setUp() {
  refresh("Installing dependencies", ["pnpm-lock.yaml"], "node_modules/.modules.yaml", () =>
    run("npx", [
      "--yes",
      `pnpm@${devDependencies.pnpm}`,
      "install",
      "--frozen-lockfile",
      "--ignore-scripts",
      "--prod=false",
      "--config.confirmModulesPurge=false",
      "--reporter=append-only",
      "--loglevel=error",
    ]),
  );
  for (const name of packages) {
    const uses = name === "adventure" ? ["core", "mapfile"] : ["core"];
    refresh(
      `Building @kit/${name}`,
      [...BUILD_SETTINGS, ...sourcesOf([...uses, name])],
      `packages/${name}/dist`,
      () => {
        rmSync(join(root, "packages", name, "dist"), { recursive: true, force: true });
        pnpm(["--silent", "--filter", `@kit/${name}`, "run", "build"]);
      },
    );
  }
  const inputs = [
    ...BUILD_SETTINGS,
    ...sourcesOf(packages),
    "tsup.config.ts",
    "examples/terminal/src",
    "examples/worlds",
  ];
  refresh("Building the kit command", inputs, "dist/kit.js", () => pnpm(["exec", "tsup", "--env.ONLY", "command"]));
}

export function buildSite() {
  const own = ["src", "index.html", "vite.config.ts"].map((name) => `examples/web/${name}`);
  refresh(
    "Building the web site",
    [...BUILD_SETTINGS, ...sourcesOf(packages), ...own, "examples/worlds"],
    "examples/web/dist",
    () => pnpm(["--silent", "--filter", "kit-web", "run", "build"]),
  );
}

/** Packs the built packages into a folder. Returns the tarballs' paths. */
export function pack(folder) {
  for (const name of packages) pnpm(["pack", "--pack-destination", folder], join(root, "packages", name), "ignore");
  return readdirSync(folder)
    .filter((file) => file.endsWith(".tgz"))
    .map((file) => join(folder, file));
}
