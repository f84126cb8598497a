import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export const root = fileURLToPath(new URL("../", import.meta.url));
export const KIT = join(root, "dist/kit.js");

export const LIBRARIES = ["core", "mapfile", "adventure", "pipes", "desert"];
export const PACKAGES = [...LIBRARIES, "web", "cli"];
export const EXAMPLES = ["adventure", "pipes", "desert"];

export const manifestOf = (folder) => JSON.parse(readFileSync(join(root, folder, "package.json"), "utf8"));

/** The entries of a package that are promised to users, such as `index` and `solver`. */
export const publicEntriesOf = (name) =>
  Object.keys(manifestOf(`packages/${name}`).exports ?? {})
    .filter((path) => !/\.json$|internal|language|drawing/.test(path))
    .map((path) => path.slice("./".length) || "index");

/** A folder that lasts as long as the test. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "kit-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Runs the built command. */
export function kit(args, input = "", cwd = tmpdir(), nodeFlags = []) {
  const env = { ...process.env, FORCE_COLOR: "0" };
  return spawnSync(process.execPath, [...nodeFlags, KIT, ...args], {
    input,
    cwd,
    env,
    encoding: "utf8",
    maxBuffer: 1e9,
  });
}
