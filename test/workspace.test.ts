// The shape of the repository, and its first start.
import { execSync, spawnSync } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { EXAMPLES, LIBRARIES, manifestOf, PACKAGES, publicEntriesOf, root, scratch } from "./kit.js";

const filesIn = (patterns) =>
  execSync(`git ls-files -- ${patterns}`, { cwd: root, encoding: "utf8" }).trim().split("\n");
const read = (file) => readFileSync(join(root, file), "utf8");

test("the root exports each library's public entries, for an install from git", () => {
  const modules = LIBRARIES.flatMap((name) =>
    publicEntriesOf(name).map((entry) => [
      entry === "index" ? `./${name}` : `./${name}/${entry}`,
      { import: `./dist/${name}/${entry}.js`, require: `./dist/${name}/${entry}.cjs` },
    ]),
  );
  expect(manifestOf(".").exports).toEqual({
    ...Object.fromEntries(modules),
    "./mapfile/world.schema.json": "./dist/mapfile/world.schema.json",
    "./package.json": "./package.json",
  });
});

test("the root has the packages' version, and depends on all that they do", () => {
  const manifests = PACKAGES.map((name) => manifestOf(`packages/${name}`));
  const needs = manifests.flatMap(({ dependencies }) => Object.entries(dependencies));
  const { version, dependencies } = manifestOf(".");
  expect(dependencies).toEqual(Object.fromEntries(needs.filter(([name]) => !name.startsWith("@kit/"))));
  expect(manifests.map((manifest) => manifest.version)).toEqual(PACKAGES.map(() => version));
});

test("the lockfile takes none of our packages from a registry", () => {
  expect(read("pnpm-lock.yaml")).not.toMatch(/@kit\/\w+@/);
});

test("source files import other packages only by name, and only those that they depend on", () => {
  const sources = filesIn("'packages/*/src/*.ts*' 'examples/*/src/*.ts*' 'examples/worlds/*.ts' 'bench/src/*.ts'");
  const wrong = sources.flatMap((file) => {
    const [folder] = /^bench|^\w+\/\w+/.exec(file);
    const { dependencies, devDependencies } = manifestOf(folder);
    const isAllowed = (path) =>
      path.startsWith(".")
        ? join(dirname(file), path).startsWith(`${folder}/`)
        : /^(node|virtual):/.test(path) || /^(@[^/]+\/)?[^/]+/.exec(path)[0] in { ...dependencies, ...devDependencies };
    const paths = [...read(file).matchAll(/(?:^import |^(?:import|export|\}).* from |\bimport\()"([^"]+)"/gm)];
    return paths.flatMap(([, path]) => (isAllowed(path) ? [] : `${file}: ${path}`));
  });
  expect([sources.length > 400, wrong]).toEqual([true, []]);
});

test.each(LIBRARIES)("@kit/%s depends on no app, no example and no other game", (name) => {
  const { dependencies, devDependencies } = manifestOf(`packages/${name}`);
  const ours = Object.keys({ ...dependencies, ...devDependencies }).filter((one) => /^@?kit/.test(one));
  expect(["@kit/core", "@kit/mapfile"]).toEqual(expect.arrayContaining(ours));
});

test.each(EXAMPLES)("the %s example has at most 200 lines of source", (name) => {
  const sources = filesIn(`examples/${name}`).filter((file) => !/\.(json|md)$/.test(file));
  expect(sources.map(read).join("").split("\n").length).toBeLessThanOrEqual(200);
});

test("a checkout has LF line ends, whatever the user's git says", () => {
  const { stdout } = spawnSync("git", ["check-attr", "eol", ".ci/run", "biome.json"], { cwd: root, encoding: "utf8" });
  expect(stdout).toBe(".ci/run: eol: lf\nbiome.json: eol: lf\n");
});

test.skipIf(process.platform === "win32")("npm's scripts install only what is missing for the lockfile", () => {
  const folder = scratch();
  for (const path of ["scripts", "package.json"]) cpSync(join(root, path), join(folder, path), { recursive: true });
  writeFileSync(join(folder, "npx"), "#!/bin/sh\nmkdir -p node_modules; echo installed", { mode: 0o755 });
  const installs = (lockfile, filter, npm_execpath = "/bin/npm-cli.js") => {
    writeFileSync(join(folder, "pnpm-lock.yaml"), lockfile);
    const code = `import("./scripts/install.js").then(({ install }) => install("${filter}"))`;
    const env = { PATH: `${folder}:${process.env.PATH}`, npm_execpath };
    return spawnSync(process.execPath, ["-e", code], { cwd: folder, env, encoding: "utf8" }).stderr.includes(
      "installed",
    );
  };
  expect([installs("1", "--some"), installs("1", "--some")]).toEqual([true, false]);
  expect([installs("1", ""), installs("1", ""), installs("1", "--some")]).toEqual([true, false, false]);
  expect([installs("2", "", "/bin/pnpm.cjs"), installs("2", "")]).toEqual([false, true]);
});
