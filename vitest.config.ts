import { defineConfig } from "vitest/config";
import { sourceAliases } from "./scripts/workspace.js";

const inTestFolders = (files: string): string[] =>
  ["packages/*/test", "examples/*/test", "test"].map((folder) => `${folder}/**/${files}`);

export default defineConfig({
  resolve: { alias: sourceAliases },
  test: {
    maxWorkers: "100%",
    // The packages keep no state that a test could see, so test files can share their imports.
    isolate: false,
    // No test is timed; these only end one that hangs.
    testTimeout: 600_000,
    hookTimeout: 600_000,
    projects: [
      { extends: true, test: { name: "unit", include: inTestFolders("*.test.ts") } },
      {
        extends: true,
        test: {
          name: "e2e",
          include: inTestFolders("*.e2e.ts"),
          isolate: true,
          globalSetup: "packages/web/test/build-site.ts",
        },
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
