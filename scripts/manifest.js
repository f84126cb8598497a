// npm installs only a repository's root, so the root's manifest stands in for the workspace's. This derives it from them.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { entriesOf, manifestOf, packages, root } from "./workspace.js";

export const publicEntries = packages.flatMap((name) =>
  entriesOf(name)
    .filter((entry) => !["internal", "language", "drawing"].includes(entry))
    .map((entry) => ({ name, entry })),
);

/** The data files that packages export, such as `mapfile/world.schema.json`. */
export const shippedFiles = packages.flatMap((name) =>
  Object.keys(manifestOf(`packages/${name}`).exports)
    .filter((entry) => entry.endsWith(".json") && entry !== "./package.json")
    .map((entry) => `${name}/${entry.slice("./".length)}`),
);

export function rootManifest() {
  const dependencies = [...packages.map((name) => `packages/${name}`), "packages/cli"]
    .flatMap((folder) => Object.entries(manifestOf(folder).dependencies))
    .filter(([, range]) => !range.startsWith("workspace:"));
  // The types lie beside each file, where TypeScript looks first.
  const modules = publicEntries.map(({ name, entry }) => [
    entry === "index" ? `./${name}` : `./${name}/${entry}`,
    { import: `./dist/${name}/${entry}.js`, require: `./dist/${name}/${entry}.cjs` },
  ]);
  const files = shippedFiles.map((file) => [`./${file}`, `./dist/${file}`]);
  return {
    ...manifestOf("."),
    version: manifestOf("packages/core").version,
    dependencies: Object.fromEntries(dependencies.sort()),
    exports: Object.fromEntries([...modules, ...files, ["./package.json", "./package.json"]]),
  };
}

export function writeRootManifest() {
  writeFileSync(join(root, "package.json"), `${JSON.stringify(rootManifest(), null, 2)}\n`);
}
