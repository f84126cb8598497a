// `npm run setup`: installs, then builds the kit command and each package that has changed.
// With --command it builds only the command, which is all that the quick tests need.
import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { buildIfChanged } from "./stamp.js";
import { install, manifestOf, packages, root } from "./workspace.js";

const builds = new Map();

/** Our packages that one depends on. */
const needsOf = (name) => packages.filter((other) => `@kit/${other}` in manifestOf(`packages/${name}`).dependencies);

async function buildPackage(name) {
  await Promise.all(needsOf(name).map(built));
  const sources = [name, ...needsOf(name)].flatMap((one) => [`packages/${one}/src`, `packages/${one}/package.json`]);
  await buildIfChanged(`packages/${name}/dist`, sources, () => {
    console.error(`Building @kit/${name}…`);
    return promisify(execFile)(process.execPath, [join(root, "scripts/build.js")], {
      cwd: join(root, "packages", name),
    });
  });
}

function built(name) {
  if (!builds.has(name)) builds.set(name, buildPackage(name));
  return builds.get(name);
}

install();
const { bundleCommand } = await import("./bundle.js");
await bundleCommand();
if (!process.argv.includes("--command")) await Promise.all(packages.map(built));
