// Publishes a fresh copy of the checkout, with nothing built, and uses the packages as their users will.
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { dealPipes, pipes } from "@kit/pipes";
import { solvePipes } from "@kit/pipes/solver";
import sirv from "sirv";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { hasBrowser, press, sees, visit } from "../../packages/web/test/browser.js";
import { LIBRARIES, manifestOf, PACKAGES, root, scratch } from "../kit.js";
import { emptyProject, expectPlayable, expectSite, pnpmSettings, program, run, tool } from "./project.js";
import { startRegistry } from "./registry.js";

const { version } = manifestOf("packages/core");
const home = mkdtempSync(join(tmpdir(), "kit-registry-"));
const checkout = join(home, "checkout");
const vendor = join(home, "vendor");
const tarballOf = (name) => join(vendor, `kit-${name}-${version}.tgz`);
const pnpm = tool("pnpm");
const registry = await startRegistry(home);

/** Copies the files that git knows, and so none that were built or installed. */
function copyOut(folder, target) {
  for (const file of run(join(root, folder), "git ls-files").trim().split("\n"))
    cpSync(join(root, folder, file), join(target, file));
}

/** Only the scope goes to our registry. */
function useRegistry(folder) {
  writeFileSync(join(folder, ".npmrc"), `@kit:registry=${registry.url}\n`);
  return folder;
}

beforeAll(() => {
  copyOut(".", checkout);
  run(checkout, `${pnpm} install --frozen-lockfile --prefer-offline`);
  run(checkout, `${pnpm} changeset publish --no-git-tag`, { env: registry.publishing });
  mkdirSync(vendor);
  run(useRegistry(vendor), `npm pack ${PACKAGES.map((name) => `@kit/${name}`).join(" ")}`);
});

afterAll(() => {
  registry.stop();
  rmSync(home, { recursive: true, force: true });
});

test.each(PACKAGES)("@kit/%s is published with exact versions of our packages, and passes publint", async (name) => {
  const { dependencies } = await (await fetch(`${registry.url}@kit/${name}/${version}`)).json();
  for (const [other, range] of Object.entries(dependencies)) if (other.startsWith("@kit/")) expect(range).toBe(version);
  expect(run(vendor, `tar -tf ${tarballOf(name)}`)).toMatch(/^(?=.*LICENSE)(?=.*README\.md)(?=.*dist\/\w+\.js\n)/s);
  run(vendor, `${tool("publint", "test")} run --strict ${tarballOf(name)}`);
});

test.each(LIBRARIES)("the types of @kit/%s resolve under every kind of module resolution", (name) => {
  const report = run(vendor, `${tool("attw", "test")} ${tarballOf(name)} --exclude-entrypoints world.schema.json`);
  expect(report).toContain("No problems found");
});

test("the tarballs install with the latest pnpm and no registry of ours, as the manual says", () => {
  const folder = emptyProject();
  writeFileSync(join(folder, "pnpm-workspace.yaml"), pnpmSettings("overrides").replaceAll("VERSION", version));
  cpSync(vendor, join(folder, "vendor"), { recursive: true });
  run(folder, "npx --yes pnpm@latest add ./vendor/*.tgz");
  expect(run(folder, "npx --no kit adventure", { input: "north\n" })).toContain("You are now in the Hallway.");
});

describe.each([
  { name: "npm", manager: "npm", execute: "npx --yes" },
  { name: "pnpm", manager: pnpm, execute: `${pnpm} dlx` },
])("with $name", ({ manager, execute }) => {
  test("each library is imported and played, from ES modules and from CommonJS", () => {
    const folder = useRegistry(emptyProject());
    run(folder, `${manager} add --prefer-offline ${LIBRARIES.map((name) => `@kit/${name}`).join(" ")}`);
    expectPlayable(folder, program);
    expect(existsSync(join(folder, "node_modules/@kit/core/dist/index.js.map"))).toBe(true);
  });

  test("@kit/cli runs with no install, and checks the story that it starts", () => {
    const folder = useRegistry(scratch());
    // A cache from an earlier run would hold other code under the same version.
    const env = { npm_config_cache: join(folder, "cache"), npm_config_cache_dir: join(folder, "cache") };
    run(folder, `${execute} @kit/cli new story.yaml`, { env });
    expect(run(folder, `${execute} @kit/cli map check story.yaml --strict`, { env })).toContain("story.yaml: sound");
  });

  test("an installed @kit/cli publishes a story and serves the site", async () => {
    const folder = useRegistry(emptyProject());
    run(
      folder,
      `${manager} add --prefer-offline @kit/cli && npx --no kit new && npx --no kit publish story.yaml a.html`,
    );
    expect(readFileSync(join(folder, "a.html"), "utf8")).toMatch(/<style>.*<script>/s);
    await expectSite(join(folder, "node_modules/.bin/kit"));
  });

  function installed(example) {
    const folder = scratch();
    copyOut(`examples/${example}`, folder);
    run(useRegistry(folder), `${manager} install --prefer-offline`);
    return folder;
  }

  async function opened(example, query = "") {
    const folder = installed(example);
    run(folder, `${manager} run build`);
    const server = createServer(sirv(join(folder, "dist"))).listen(0, "127.0.0.1");
    onTestFinished(() => void server.close());
    await once(server, "listening");
    return visit(`http://127.0.0.1:${server.address().port}/${query}`, { viewport: { width: 390, height: 720 } });
  }

  test("a copy of the adventure example is won, with a hint and an undo", () => {
    const input = "hint\neast\ntake rope\nundo\ntake rope\nw\ntie it to hook\nd\nget ring\nu\n";
    expect(run(installed("adventure"), `${manager} start`, { input })).toMatch(/east.*let it down.*You have won/s);
  });

  test.skipIf(!hasBrowser)("a copy of the pipes example is won, on a screen that shrinks its board", async () => {
    const page = await opened("pipes", "?seed=7");
    const { clicks, score } = solvePipes(pipes.start(dealPipes({ seed: "7", dim: 5, count: 12 })));
    const board = page.locator("#board > svg");
    const tile = (64 * (await board.boundingBox()).width) / Number(await board.getAttribute("width"));
    for (const { x, y } of clicks) await board.click({ position: { x: (x + 0.5) * tile, y: (y + 0.5) * tile } });
    await sees(page, `You won, with ${score} points.`);
  });

  test.skipIf(!hasBrowser)("a copy of the desert example undoes, saves and loads", async () => {
    const page = await opened("desert");
    const picture = () => page.getByRole("img").getAttribute("src");
    const start = await picture();
    await press(page, "up");
    await page.keyboard.press("ArrowRight");
    await press(page, "Save");
    const saved = await picture();
    await page.reload();
    await press(page, "Load");
    expect([await picture(), saved === start]).toEqual([saved, false]);
    await press(page, "Undo");
    await press(page, "Undo");
    expect(await picture()).toBe(start);
  });
});
