// The benchmark's lines that do not depend on the clock.
import { execSync, spawnSync } from "node:child_process";
import { beforeAll, expect, test } from "vitest";
import { root } from "./kit.js";

const bench = (group) => spawnSync(process.execPath, ["bench/dist/main.js", group], { cwd: root, encoding: "utf8" });

beforeAll(() => execSync("npm run build", { cwd: `${root}bench` }));

test("every bundle stays under its ceiling", () => {
  const bundles = bench("bundles")
    .stdout.split("\n")
    .filter((line) => line.includes("A bundle of"));
  expect(bundles).toEqual(Array(5).fill(expect.stringMatching(/\| yes \|$/)));
});

test("input past a limit is refused under a 512 MB heap, by a message that names the limit", () => {
  expect(bench("oversized")).toMatchObject({
    status: 0,
    stderr: "",
    stdout: expect.stringContaining("Refusing 14 inputs"),
  });
});
