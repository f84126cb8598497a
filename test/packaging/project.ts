// A user's project, in an empty folder outside the checkout.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { root, scratch } from "../kit.js";
import { samplesOf } from "../samples.js";

export const program = readFileSync(new URL("consumer/play.mts", import.meta.url), "utf8");
export const tool = (name, folder = ".") => `"${join(root, folder, "node_modules/.bin", name)}"`;

// A user's shell has neither our tools on its PATH nor the settings of a running npm script.
const USERS_ENV = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(npm_(?!config_registry)|NODE_ENV)/.test(name)),
  ),
  PATH: process.env.PATH.split(":")
    .filter((folder) => !folder.startsWith(root))
    .join(":"),
};

/** Runs a shell command that must succeed, and returns what it printed. */
export function run(cwd, command, { input = "", env } = {}) {
  const options = { cwd, input, env: { ...USERS_ENV, ...env }, shell: true, encoding: "utf8" };
  const { status, stdout, stderr } = spawnSync(command, options);
  expect(status, `${command}\n${stdout}${stderr}`).toBe(0);
  return stdout;
}

export function emptyProject() {
  const folder = scratch();
  writeFileSync(join(folder, "package.json"), '{ "private": true }');
  return folder;
}

export function expectPlayable(folder, source) {
  for (const file of ["play.mts", "play.cts"]) writeFileSync(join(folder, file), source);
  run(folder, `${tool("tsc")} --strict --target es2022 --module nodenext play.mts play.cts`);
  for (const file of ["play.mjs", "play.cjs"]) expect(run(folder, `node ${file}`)).toBe("won won won 0 true\n");
}

/** Checks that an installed command serves the site. */
export async function expectSite(command) {
  const server = spawn(command, ["web", "--port", "0"]);
  onTestFinished(() => server.kill());
  const [address] = /http:\/\/127\.0\.0\.1:\d+\//.exec(await once(server.stdout, "data"));
  const [, script] = /<script .*src="(.*?)"/.exec(await (await fetch(address)).text());
  expect((await fetch(new URL(script, address))).headers.get("content-type")).toContain("javascript");
}

/** The manual's `pnpm-workspace.yaml` that sets this field. */
export const pnpmSettings = (field) => samplesOf("docs/start.md").find(({ code }) => code.startsWith(field)).code;
