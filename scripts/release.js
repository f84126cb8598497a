// Packs the five packages into release/. With --version it first applies the changesets. It publishes nothing.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { writeRootManifest } from "./manifest.js";
import { install, pack, pnpm, root } from "./workspace.js";

install();
if (process.argv.includes("--version")) {
  pnpm(["exec", "changeset", "version"]);
  writeRootManifest();
  pnpm(["exec", "biome", "format", "--write", "package.json", "packages"]);
}
await import("./setup.js");
rmSync(join(root, "release"), { recursive: true, force: true });
for (const tarball of pack(join(root, "release"))) console.log(tarball);
