// The two ways to install, each tried in an empty folder outside the checkout.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { manifestOf, pack, packages, root } from "../../scripts/workspace.js";
import { scratch } from "../kit.js";

import { expectPlayable, pnpmProject, program, project, run, tool } from "./project.js";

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
  run(folder, "npx", ["--no", "kit", "publish", join(root, "examples/worlds/cloak.yaml"), "cloak.html"]);
  expect(readFileSync(join(folder, "cloak.html"), "utf8")).toMatch(/<title>Cloak of Darkness.*<style>.*<script>/s);
});

test("the tarballs install with the latest pnpm, as the manual says", () => {
  const folder = pnpmProject("overrides", "VERSION", manifestOf(".").version);
  pack(join(folder, "vendor"));
  run(folder, "sh", ["-c", "npx --yes pnpm@latest add ./vendor/*.tgz"]);
  expectPlayable(folder, program);
});

test("npm refuses to publish a package from its own folder", () => {
  const cwd = join(root, "packages/pipes");
  expect(spawnSync("npm", ["pack", "--dry-run"], { cwd, encoding: "utf8" })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("npm run tarballs"),
  });
});
