import { spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { rootManifest } from "../scripts/manifest.js";
import { manifestOf, root } from "../scripts/workspace.js";
import { scratch } from "./kit.js";

test("the root's manifest is the one that `npm run sync` derives", () => {
  expect(manifestOf(".")).toEqual(rootManifest());
});

test("a checkout has LF line ends, whatever the user's git says", () => {
  const { stdout } = spawnSync("git", ["check-attr", "eol", ".ci/run", "biome.json"], { cwd: root, encoding: "utf8" });
  expect(stdout).toBe(".ci/run: eol: lf\nbiome.json: eol: lf\n");
});

/** A bare copy of the workspace, and a function that installs in it as some version of Node would, with a mock of npx. */
function checkout() {
  const folder = scratch();
  for (const path of ["scripts", "package.json", "pnpm-lock.yaml"])
    cpSync(join(root, path), join(folder, path), { recursive: true });
  mkdirSync(join(folder, "packages"));
  writeFileSync(join(folder, "npx"), "#!/bin/sh\nmkdir -p node_modules; echo >> runs", { mode: 0o755 });
  const install = (version) => {
    const code = `Object.defineProperty(process, "version", { value: "v${version}" });
      Object.defineProperty(process.versions, "node", { value: "${version}" });
      import("./scripts/workspace.js").then(({ install }) => install());`;
    const env = { PATH: `${folder}:${process.env.PATH}` };
    return spawnSync(process.execPath, ["-e", code], { cwd: folder, env, encoding: "utf8" });
  };
  return { folder, install };
}

test.each(["18.20.0", "20.18.3", "21.7.0", "22.11.0"])("Node %s is refused before anything is installed", (version) => {
  const { folder, install } = checkout();
  expect(install(version)).toMatchObject({ status: 1, stderr: expect.stringMatching(/needs Node 20\.19.*22\.12/) });
  expect(existsSync(join(folder, "runs"))).toBe(false);
});

test.skipIf(process.platform === "win32")("another Node installs afresh, and the same one does not", () => {
  const { folder, install } = checkout();
  install("20.19.0");
  writeFileSync(join(folder, "node_modules/old"), "");
  install("20.19.0");
  expect(readFileSync(join(folder, "runs"), "utf8")).toBe("\n");
  install("22.12.0");
  expect(readFileSync(join(folder, "runs"), "utf8")).toBe("\n\n");
  expect(existsSync(join(folder, "node_modules/old"))).toBe(false);
});

test("on Windows, the shell that runs npx is given one line and no list of arguments", () => {
  const { folder } = checkout();
  const code = `const child = require("node:child_process");
    child.spawnSync = (...call) => (console.log(JSON.stringify(call)), process.exit());
    require("node:module").syncBuiltinESMExports();
    import("./scripts/workspace.js").then(({ install }) => {
      Object.defineProperty(process, "platform", { value: "win32" });
      install();
    });`;
  const { stdout } = spawnSync(process.execPath, ["-e", code], { cwd: folder, encoding: "utf8" });
  expect(JSON.parse(stdout)).toMatchObject([expect.stringMatching(/^npx --yes pnpm@/), { shell: true }]);
});
