import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export const root = fileURLToPath(new URL("../", import.meta.url));
export const KIT = join(root, "dist/kit.js");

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
