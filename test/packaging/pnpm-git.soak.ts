// This installs the whole workspace afresh, which takes too long for every change.
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { root } from "../../scripts/workspace.js";
import { pnpmProject, run } from "./project.js";

test("the last commit installs from its git URL with the latest pnpm, as the manual says", () => {
  const url = `git+${pathToFileURL(root).href}`;
  const folder = pnpmProject("allowBuilds", "git+file:///path/to/kit", url);
  run(folder, "npx", ["--yes", "pnpm@latest", "add", url]);
  expect(run(folder, "npx", ["--no", "kit", "adventure"], "north\n")).toContain("You are now in the Hallway.");
});
