// Packs the five packages into release/. With --version it first applies the changesets. It publishes nothing.
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pack, pnpm, root, setUp } from "./workspace.js";

const manifest = (folder) => JSON.parse(readFileSync(join(root, folder, "package.json"), "utf8"));

setUp();
if (process.argv.includes("--version")) {
  pnpm(["exec", "changeset", "version"]);
  writeFileSync(
    join(root, "package.json"),
    `${JSON.stringify({ ...manifest("."), version: manifest("packages/core").version }, null, 2)}\n`,
  );
  pnpm(["exec", "biome", "format", "--write", "package.json", "packages"]);
  setUp();
}
rmSync(join(root, "release"), { recursive: true, force: true });
for (const tarball of pack(join(root, "release"))) console.log(tarball);
