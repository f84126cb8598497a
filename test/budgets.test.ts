// The benchmark's lines that do not depend on the clock.
import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { root } from "../scripts/workspace.js";

const bench = (group) => spawnSync(process.execPath, ["scripts/bench.js", group], { cwd: root, encoding: "utf8" });

test("bundles stay within their sizes", () => {
  const { stdout } = bench("bundles");
  expect(stdout.match(/\| yes \|/g), stdout).toHaveLength(5);
});

test("input past a limit is refused under a 512 MB heap, by a message that names the limit", () => {
  expect(bench("oversized")).toMatchObject({
    status: 0,
    stderr: "",
    stdout: expect.stringContaining("Refusing 14 inputs"),
  });
});
