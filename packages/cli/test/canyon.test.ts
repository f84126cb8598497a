import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { root } from "../../../test/kit.js";
import { samplesOf } from "../../../test/samples.js";

test("the canyon sample in the docs matches the canyon's source, and is under fifty lines", () => {
  const source = readFileSync(join(root, "examples/worlds/canyon.ts"), "utf8");
  const [{ code }] = samplesOf("docs/desert-variants.md");
  expect(code).toContain(source.slice(source.lastIndexOf('";\n\n') + 4));
  expect(code.split("\n").length).toBeLessThan(50);
});
