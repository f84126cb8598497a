// The public surface of each package, as a checked-in report. `npm run api:accept` accepts a change.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Extractor, ExtractorConfig } from "@microsoft/api-extractor";
import { expect, test } from "vitest";
import { PACKAGES, publicEntriesOf, root, scratch } from "../kit.js";

const ENTRIES = PACKAGES.flatMap((name) => publicEntriesOf(name).map((entry) => [name, entry]));
const typesOf = (name, entry) => join(root, "packages", name, "dist", `${entry}.d.ts`);
const compilerOptions = {
  module: "esnext",
  moduleResolution: "bundler",
  target: "es2022",
  types: [],
  skipLibCheck: true,
};

function configOf(name, entry, folder) {
  const projectFolder = join(root, "packages", name);
  return ExtractorConfig.prepare({
    packageJsonFullPath: join(projectFolder, "package.json"),
    configObject: {
      projectFolder,
      mainEntryPointFilePath: typesOf(name, entry),
      newlineKind: "lf",
      compiler: { overrideTsconfig: { files: [typesOf(name, entry)], compilerOptions }, skipLibCheck: true },
      apiReport: {
        enabled: true,
        reportFileName: entry,
        reportFolder: folder,
        reportTempFolder: folder,
        includeForgottenExports: true,
      },
    },
  });
}

test.each(ENTRIES)("the API of %s/%s is as reported", async (name, entry) => {
  const folder = scratch();
  Extractor.invoke(configOf(name, entry, folder), {
    localBuild: true,
    messageCallback: (message) => Object.assign(message, { handled: true }),
  });
  const report = readFileSync(join(folder, `${entry}.api.md`), "utf8").replace(
    /^ *\/\/ (@public.*|\(undocumented\))\n/gm,
    "",
  );
  expect(report).not.toContain("@kit/core/internal");
  await expect(report).toMatchFileSnapshot(join(root, "packages", name, "api", `${entry}.api.md`));
});
