import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, join } from "node:path";
import { loadTimeline, orThrow } from "@kit/core";
import { defaultConfig } from "@kit/desert";
import { chromium } from "playwright-core";
import { preview } from "vite";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { root } from "../../../test/kit.js";

// The headless shell comes first, as it runs the tests much sooner.
const executablePath = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
  .flatMap((name) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)))
  .find(existsSync);

export const hasBrowser = executablePath !== undefined;
if (!hasBrowser && process.env.KIT_NEEDS_BROWSER)
  throw new Error("No Chromium is on the PATH, and this run must not skip the browser tests.");
if (!hasBrowser)
  process.stderr.write(
    "\nSkipping the browser tests: no Chromium is on the PATH. On Debian or Ubuntu: apt-get install chromium\n\n",
  );

const QUIET = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
  "--no-first-run",
  "--disable-gpu",
];
const axeSource = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");
let [browser, server] = [];

beforeAll(async () => {
  if (!hasBrowser) return;
  server = await preview({ root: join(root, "packages/web"), preview: { host: "127.0.0.1", port: 0 } });
  browser = await chromium.launch({ executablePath, args: QUIET });
});

afterAll(async () => {
  await browser?.close();
  await server?.close();
});

const addressOf = (hash) => (/^(http|file)/.test(hash) ? hash : `${server.resolvedUrls.local[0]}#/${hash}`);

/** A page in a fresh profile. The test fails if its console shows an error, or if it opens a dialog. */
export async function visit(hash, { before, ignore, ...options } = {}) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, ...options });
  const page = await context.newPage();
  const errors = [];
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  context.on("weberror", (fault) => errors.push(fault.error().message));
  page.on("dialog", (dialog) => errors.push("a dialog opened") && dialog.dismiss());
  onTestFinished(async () => {
    await context.close();
    expect(errors.filter((error) => !ignore?.test(error))).toEqual([]);
  });
  if (before) await page.addInitScript(before);
  await page.goto(addressOf(hash));
  await page.locator("h1").waitFor({ state: "attached" });
  return page;
}

export const press = (page, name) => page.getByRole("button", { name, exact: true }).click({ delay: 60 });
export const sees = (page, text) => page.getByText(text).first().waitFor();
export const upload = (page, label, content, name = "upload.json") =>
  page.getByLabel(label, { exact: true }).setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });

export async function download(page, trigger = () => press(page, "Save")) {
  const [file] = await Promise.all([page.waitForEvent("download"), trigger()]);
  return readFileSync(await file.path(), "utf8");
}

export async function seriousViolations(page) {
  await page.evaluate(axeSource);
  const { violations } = await page.evaluate("axe.run()");
  return violations
    .filter(({ impact }) => ["serious", "critical"].includes(impact))
    .map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

export const slider = (page) => page.getByRole("slider");
export const moves = async (page) => Number(await slider(page).inputValue());
export const reaches = (page, count) => expect.poll(() => moves(page), { timeout: 20_000 }).toBe(count);
export const saved = async (page, game) => orThrow(loadTimeline(game, await download(page)));

/** Where on the screen a share of an element's width and height lies. */
export async function spotOf(locator, across = 0.5, down = 0.5) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + across * width, y + down * height];
}

/** Presses and releases as a person does, with several frames between. */
export function clickTile(page, { x, y }, width, height = width) {
  return page
    .getByRole("application")
    .boundingBox()
    .then((box) =>
      page
        .getByRole("application")
        .click({ delay: 90, position: { x: ((x + 0.5) * box.width) / width, y: ((y + 0.5) * box.height) / height } }),
    );
}

export async function type(page, line) {
  await page.getByLabel("Command").fill(line);
  await page.getByLabel("Command").press("Enter");
}

/** Another tab of the same browser. */
export async function tabBeside(page, address, before) {
  const tab = await page.context().newPage();
  if (before) await tab.addInitScript(before);
  await tab.goto(new URL(address, page.url()).href);
  await tab.locator("h1").waitFor();
  return tab;
}

/** A save that the first release made. */
export const fixture = (name) =>
  readFileSync(new URL(`../../../test/fixtures/v1/${name}.json`, import.meta.url), "utf8");

export const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true };
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const desertWith = (changes) =>
  `desert?${new URLSearchParams({ setup: JSON.stringify({ ...defaultConfig, ...changes }) })}`;

export async function expectInView(page, locator) {
  const { x, y, width, height } = await locator.boundingBox();
  const screen = page.viewportSize();
  expect(Math.min(x, y, screen.width - x - width, screen.height - y - height), String(locator)).toBeGreaterThanOrEqual(
    0,
  );
}

/** Fingers that land on the first places, and slide through the rest. */
export async function touch(page, ...stages) {
  const cdp = await page.context().newCDPSession(page);
  for (const [i, fingers] of stages.entries())
    await cdp.send("Input.dispatchTouchEvent", {
      type: i === 0 ? "touchStart" : "touchMove",
      touchPoints: fingers.map(([x, y], id) => ({ x, y, id })),
    });
  await cdp.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

/** Drops a file on the page. */
export async function drop(page, name, content) {
  const dataTransfer = await page.evaluateHandle(
    ([fileName, text]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], fileName));
      return transfer;
    },
    [name, content],
  );
  await page.dispatchEvent("main", "drop", { dataTransfer });
}

/** Starts a browser of its own on a profile's folder, and shuts it down after `use`. */
export async function withProfile(folder, hash, use) {
  const context = await chromium.launchPersistentContext(folder, { executablePath, args: QUIET });
  try {
    const [page] = context.pages();
    await page.goto(addressOf(hash));
    await page.locator("h1").waitFor({ state: "attached" });
    return await use(page);
  } finally {
    await context.close();
  }
}
