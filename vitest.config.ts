import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";

const packages = fileURLToPath(new URL("packages", import.meta.url));

const inTestFolders = (files: string): string[] =>
  ["packages/*/test", "examples/*/test", "test"].map((folder) => `${folder}/**/${files}`);

/** vitest starts with the largest files. These are small but slow, and would be left to run alone at the end. */
class SlowestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const rankOf = ({ moduleId }: TestSpecification): number => (/(registry|git|python)\.e2e/.test(moduleId) ? 0 : 1);
    return (await super.sort(files)).toSorted((a, b) => rankOf(a) - rankOf(b));
  }
}

export default defineConfig({
  resolve: {
    // `@kit/…` means the source, so that nothing has to be built first.
    alias: [
      { find: /^@kit\/(\w+)$/, replacement: `${packages}/$1/src/index.ts` },
      { find: /^@kit\/(\w+)\/(\w+)$/, replacement: `${packages}/$1/src/$2.ts` },
    ],
  },
  test: {
    maxWorkers: "100%",
    sequence: { sequencer: SlowestFirst },
    // The packages keep no state that a test could see, so test files can share their imports.
    isolate: false,
    // No test is timed; these only end one that hangs.
    testTimeout: 600_000,
    hookTimeout: 600_000,
    projects: [
      { extends: true, test: { name: "unit", include: inTestFolders("*.test.ts") } },
      { extends: true, test: { name: "e2e", include: inTestFolders("*.e2e.ts"), isolate: true } },
      {
        extends: true,
        test: { name: "fuzz", include: ["test/fuzz.test.ts"], env: { KIT_FUZZ: "long" }, testTimeout: 0 },
      },
      {
        extends: true,
        test: {
          name: "soak",
          include: [...inTestFolders("*.{test,soak}.ts"), "packages/cli/test/crash.e2e.ts"],
          env: { KIT_SOAK: "1" },
          testTimeout: 3_600_000,
        },
      },
    ],
  },
});
