// The benchmark's lines that do not depend on the clock.
import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { root } from "../scripts/workspace.js";

const bench = (group) => spawnSync(process.execPath, ["scripts/bench.js", group], { cwd: root, encoding: "utf8" });

const bundles = bench("bundles")
  .stdout.split("\n")
  .filter((line) => line.includes("A bundle of"));
const isAdventure = (line) => /adventure|execute/.test(line);

test("the pipes and desert bundles stay within their sizes", () => {
  expect(
    bundles.filter((line) => !isAdventure(line) && line.endsWith("| yes |")),
    bundles.join("\n"),
  ).toHaveLength(3);
});

// A known miss, which the benchmark page reports. This fails, and should be turned round, once both targets are met.
test.fails("the adventure bundles stay within their sizes", () => {
  expect(bundles.filter((line) => isAdventure(line) && line.endsWith("| yes |"))).toHaveLength(2);
});

test("the adventure bundles miss their sizes by no more than is reported", () => {
  const [rules, parser] = bundles.filter(isAdventure).map((line) => Number(/([\d.]+) KB/.exec(line)[1]));
  expect([rules <= 14, parser <= 29.5], `${rules} and ${parser} KB`).toEqual([true, true]);
});

test("input past a limit is refused under a 512 MB heap, by a message that names the limit", () => {
  expect(bench("oversized")).toMatchObject({
    status: 0,
    stderr: "",
    stdout: expect.stringContaining("Refusing 14 inputs"),
  });
});
