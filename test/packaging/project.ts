// A user's project, in an empty folder outside the checkout.
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { root } from "../../scripts/workspace.js";
import { scratch } from "../kit.js";
import { samplesOf } from "../samples.js";

export const program = readFileSync(new URL("consumer/play.mts", import.meta.url), "utf8");
export const tool = (name) => join(root, "node_modules/.bin", name);

export function run(cwd, command, args, input = "") {
  // A user's shell has neither our tools on its PATH nor the settings of a running npm script.
  const PATH = process.env.PATH.split(":")
    .filter((folder) => !folder.startsWith(root))
    .join(":");
  const env = { ...process.env, PATH, NODE_ENV: undefined, npm_config_local_prefix: undefined };
  const { status, stdout, stderr } = spawnSync(command, args, { cwd, input, env, encoding: "utf8" });
  expect(status, `${command} ${args.join(" ")}\n${stdout}${stderr}`).toBe(0);
  return stdout;
}

export function project(...installed) {
  const folder = scratch();
  writeFileSync(join(folder, "package.json"), '{ "private": true }');
  run(folder, "npm", ["install", "--no-audit", "--no-fund", ...installed]);
  return folder;
}

export function expectPlayable(folder, source) {
  for (const file of ["play.mts", "play.cts"]) writeFileSync(join(folder, file), source);
  const strict = ["--strict", "--target", "es2022"];
  run(folder, tool("tsc"), [...strict, "--module", "esnext", "--moduleResolution", "bundler", "--noEmit", "play.mts"]);
  run(folder, tool("tsc"), [...strict, "--module", "nodenext", "play.mts", "play.cts"]);
  for (const file of ["play.mjs", "play.cjs"]) expect(run(folder, process.execPath, [file])).toBe("won won won 0\n");
}

/** An empty project, with the manual's `pnpm-workspace.yaml` that sets this field. */
export function pnpmProject(field, placeholder, value) {
  const folder = scratch();
  const { code } = samplesOf("docs/installing.md").find((sample) => sample.code.startsWith(field));
  writeFileSync(join(folder, "package.json"), '{ "private": true }');
  writeFileSync(join(folder, "pnpm-workspace.yaml"), code.replaceAll(placeholder, value));
  return folder;
}
