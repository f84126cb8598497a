// This installs the whole workspace afresh, which takes too long for every change.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { root } from "../kit.js";
import { emptyProject, pnpmSettings, run } from "./project.js";

test("the last commit installs from its git URL with the latest pnpm, as the manual says", () => {
  const url = `git+${pathToFileURL(root).href}`;
  const folder = emptyProject();
  writeFileSync(
    join(folder, "pnpm-workspace.yaml"),
    pnpmSettings("allowBuilds").replace("git+file:///path/to/kit", url),
  );
  run(folder, `npx --yes pnpm@latest add ${url}`);
  expect(run(folder, "npx --no kit adventure", { input: "north\n" })).toContain("You are now in the Hallway.");
});
