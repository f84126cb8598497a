// The public surface of each package, as a checked-in report. `npm run api:accept` accepts a change.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Extractor, ExtractorConfig } from "@microsoft/api-extractor";
import { expect, test } from "vitest";
import { PACKAGES, publicEntriesOf, root, scratch } from "../kit.js";

test.each(PACKAGES.flatMap((name) => publicEntriesOf(name).map((entry) => [name, entry])))(
  "the API of %s/%s is as reported",
  async (name, entry) => {
    const [projectFolder, folder] = [join(root, "packages", name), scratch()];
    const types = join(projectFolder, "dist", `${entry}.d.ts`);
    const config = ExtractorConfig.prepare({
      packageJsonFullPath: join(projectFolder, "package.json"),
      configObject: {
        projectFolder,
        mainEntryPointFilePath: types,
        newlineKind: "lf",
        compiler: {
          overrideTsconfig: {
            files: [types],
            compilerOptions: { module: "esnext", moduleResolution: "bundler", target: "es2022", types: [] },
          },
        },
        apiReport: {
          enabled: true,
          reportFileName: entry,
          reportFolder: folder,
          reportTempFolder: folder,
          includeForgottenExports: true,
        },
      },
    });
    Extractor.invoke(config, {
      localBuild: true,
      messageCallback: (message) => Object.assign(message, { handled: true }),
    });
    const report = readFileSync(join(folder, `${entry}.api.md`), "utf8").replace(
      /^ *\/\/ (@public.*|\(undocumented\))\n/gm,
      "",
    );
    expect(report).not.toContain("@kit/core/internal");
    await expect(report).toMatchFileSnapshot(join(projectFolder, "api", `${entry}.api.md`));
  },
);
