// The two ways to install, each tried in an empty folder outside the checkout.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { scratch } from "../../examples/terminal/test/kit.js";
import { manifestOf, pack, packages, root } from "../../scripts/workspace.js";
import { samplesOf } from "../samples.js";

const program = readFileSync(new URL("consumer/play.mts", import.meta.url), "utf8");
const tool = (name) => join(root, "node_modules/.bin", name);

function run(cwd, command, args, input = "") {
  // A user's shell has neither our tools on its PATH nor the settings of a running npm script.
  const PATH = process.env.PATH.split(":")
    .filter((folder) => !folder.startsWith(root))
    .join(":");
  const env = { ...process.env, PATH, NODE_ENV: undefined, npm_config_local_prefix: undefined };
  const { status, stdout, stderr } = spawnSync(command, args, { cwd, input, env, encoding: "utf8" });
  expect(status, `${command} ${args.join(" ")}\n${stdout}${stderr}`).toBe(0);
  return stdout;
}

function project(...installed) {
  const folder = scratch();
  writeFileSync(join(folder, "package.json"), '{ "private": true }');
  run(folder, "npm", ["install", "--no-audit", "--no-fund", ...installed]);
  return folder;
}

function expectPlayable(folder, source) {
  for (const file of ["play.mts", "play.cts"]) writeFileSync(join(folder, file), source);
  const strict = ["--strict", "--target", "es2022"];
  run(folder, tool("tsc"), [...strict, "--module", "esnext", "--moduleResolution", "bundler", "--noEmit", "play.mts"]);
  run(folder, tool("tsc"), [...strict, "--module", "nodenext", "play.mts", "play.cts"]);
  for (const file of ["play.mjs", "play.cjs"]) expect(run(folder, process.execPath, [file])).toBe("won won won 0\n");
}

test("the tarballs pass publint and attw, install with npm, and play from every kind of module", () => {
  const tarballs = pack(scratch());
  expect(tarballs).toHaveLength(packages.length);
  for (const tarball of tarballs) {
    run(root, tool("publint"), ["run", "--strict", tarball]);
    run(root, tool("attw"), [tarball, "--exclude-entrypoints", "world.schema.json"]);
  }
  const folder = project(...tarballs);
  for (const name of packages) {
    for (const file of ["LICENSE", "README.md", "dist/index.js.map", "dist/index.cjs.map"]) {
      expect(existsSync(join(folder, "node_modules/@kit", name, file)), `${name}/${file}`).toBe(true);
    }
  }
  expectPlayable(folder, program);
});

test("the last commit installs from its git URL, as the kit command and as kit/pipes and the rest", () => {
  const folder = project(`git+${pathToFileURL(root).href}`);
  expect(run(folder, "npx", ["--no", "kit", "adventure"], "north\n")).toContain("You are now in the Hallway.");
  expect(run(folder, process.execPath, ["-p", 'require("kit/mapfile/world.schema.json").title'])).toContain(
    "kit world",
  );
  expectPlayable(folder, program.replaceAll("@kit/", "kit/"));
});

test("the tarballs install with pnpm, as the manual says", () => {
  const folder = scratch();
  pack(join(folder, "vendor"));
  const { version } = manifestOf(".");
  const { code } = samplesOf("docs/installing.md").find(({ tag }) => tag === "package.json");
  writeFileSync(join(folder, "package.json"), code.replaceAll("VERSION", version));
  run(folder, "sh", ["-c", `${tool("pnpm")} add ./vendor/*.tgz`]);
  expectPlayable(folder, program);
});
