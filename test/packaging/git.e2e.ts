import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { root } from "../kit.js";
import { emptyProject, expectPlayable, expectSite, program, run } from "./project.js";

test("the last commit installs from its git URL, as the kit command and as kit/pipes and the rest", async () => {
  const folder = emptyProject();
  run(folder, `npm install git+${pathToFileURL(root).href}`);
  expect(run(folder, "npx --no kit adventure", { input: "north\n" })).toContain("You are now in the Hallway.");
  expect(run(folder, `node -p 'require("kit/mapfile/world.schema.json").title'`)).toContain("kit story");
  expectPlayable(folder, program.replaceAll("@kit/", "kit/"));
  run(folder, "npx --no kit new && npx --no kit publish story.yaml story.html");
  expect(readFileSync(join(folder, "story.html"), "utf8")).toMatch(/<title>Untitled.*<style>.*<script>/s);
  await expectSite(join(folder, "node_modules/.bin/kit"));
});
