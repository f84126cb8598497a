import { defineConfig } from "vitest/config";
import { sourceAliases } from "./scripts/workspace.js";

export default defineConfig({
  resolve: { alias: sourceAliases },
  test: {
    include: ["packages/*/test/**/*.test.ts", "examples/*/test/**/*.test.ts", "test/**/*.test.ts"],
    // No test is timed; these only end one that hangs.
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});
