// Builds the site once, for all the browser tests.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "vite";

export default async function buildSite({ provide }) {
  const outDir = mkdtempSync(join(tmpdir(), "kit-site-"));
  const site = { root: fileURLToPath(new URL("..", import.meta.url)), logLevel: "error", build: { outDir } };
  await build(site);
  provide("site", site);
  return () => rmSync(outDir, { recursive: true });
}
