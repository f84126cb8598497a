// Skips a build whose sources are as they were the last time.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { root } from "./workspace.js";

/** What every build depends on. */
const TOOLS = ["scripts", "package.json", "pnpm-lock.yaml", "tsconfig.json", "tsconfig.base.json"];

function filesIn(path) {
  if (!statSync(join(root, path), { throwIfNoEntry: false })?.isDirectory()) return [path];
  return readdirSync(join(root, path)).flatMap((name) => filesIn(join(path, name)));
}

function digestOf(sources) {
  const digest = createHash("sha256");
  const files = sources.flatMap(filesIn).filter((file) => existsSync(join(root, file)));
  for (const file of files.sort()) digest.update(file).update(readFileSync(join(root, file)));
  return digest.digest("hex");
}

/** Runs `build`, unless `output` was last made from the same sources. All paths are relative to the root. */
export async function buildIfChanged(output, sources, build) {
  const stamp = join(root, "node_modules/.built", output);
  const digest = digestOf([...TOOLS, ...sources]);
  if (existsSync(join(root, output)) && existsSync(stamp) && readFileSync(stamp, "utf8") === digest) return;
  rmSync(stamp, { force: true });
  await build();
  mkdirSync(dirname(stamp), { recursive: true });
  writeFileSync(stamp, digest);
}
