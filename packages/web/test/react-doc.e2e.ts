// The sample in docs/react.md is taken from the page, type-checked, and clicked in a browser.
import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { defaultConfig, desert, viewToImage } from "@kit/desert";
import { buildSync } from "esbuild";
import { beforeAll, expect, test } from "vitest";
import { root } from "../../../scripts/workspace.js";
import { pages, samplesOf } from "../../../test/samples.js";
import { hasBrowser, press, visit } from "./browser.js";

const folder = join(root, "packages/web/.samples");
const samples = pages.flatMap(samplesOf).filter(({ language }) => language === "tsx");
const MAIN = `import { createRoot } from "react-dom/client";
import { Desert } from "./sample.js";
createRoot(document.body.appendChild(document.createElement("div"))).render(<Desert />);`;

beforeAll(() => {
  expect(samples, "each tsx sample in the docs needs a test").toHaveLength(1);
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "sample.tsx"), samples[0].code);
  writeFileSync(join(folder, "main.tsx"), MAIN);
  writeFileSync(join(folder, "tsconfig.json"), JSON.stringify({ extends: "../../../tsconfig.json", include: ["*"] }));
});

test("the React sample compiles in strict mode", () => {
  const tsc = join(root, "node_modules/typescript/bin/tsc");
  expect(spawnSync(process.execPath, [tsc, "-p", folder], { encoding: "utf8" })).toMatchObject({
    stdout: "",
    status: 0,
  });
});

test.skipIf(!hasBrowser)("the React sample plays and undoes", async () => {
  const page = await visit("");
  const { outputFiles } = buildSync({
    entryPoints: [join(folder, "main.tsx")],
    bundle: true,
    write: false,
    tsconfig: join(root, "tsconfig.json"),
  });
  await page.setContent("<body></body>");
  await page.addScriptTag({ content: outputFiles[0].text });

  async function showsAfter(...directions) {
    const state = directions.reduce(
      (state, direction) => desert.step(state, { type: "move", direction }).state,
      desert.start(defaultConfig),
    );
    const picture = await page.getByAltText("The desert").evaluate((image) => image.decode().then(() => image.src));
    expect(decodeURIComponent(picture)).toBe(`data:image/svg+xml,${viewToImage(desert.view(state))}`);
  }

  await showsAfter();
  await press(page, "left");
  await press(page, "up");
  await showsAfter("left", "up");
  await press(page, "Undo");
  await showsAfter("left");
  await press(page, "Undo");
  await showsAfter();
});
