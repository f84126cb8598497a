import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { preview } from "vite";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { buildSite } from "../../../scripts/workspace.js";

const executablePath = (process.env.PATH ?? "")
  .split(delimiter)
  .flatMap((folder) => ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)))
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
  buildSite();
  server = await preview({
    root: fileURLToPath(new URL("..", import.meta.url)),
    preview: { host: "127.0.0.1", port: 0 },
  });
  browser = await chromium.launch({ executablePath, args: QUIET });
});

afterAll(async () => {
  await browser?.close();
  await server?.close();
});

/** A page in a fresh profile. The test fails if its console shows an error, or if it opens a dialog. */
export async function visit(hash, { before, ...options } = {}) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, ...options });
  const page = await context.newPage();
  const errors = [];
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("dialog", (dialog) => errors.push("a dialog opened") && dialog.dismiss());
  onTestFinished(async () => {
    await context.close();
    expect(errors).toEqual([]);
  });
  if (before) await page.addInitScript(before);
  await page.goto(hash.startsWith("http") ? hash : `${server.resolvedUrls.local[0]}#/${hash}`);
  return page;
}

export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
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
