import { defineConfig } from "vitest/config";

// These checks install from the registry, so they are apart from `npm test`.
export default defineConfig({
  test: { include: ["test/packaging/*.check.ts"], testTimeout: 900_000, hookTimeout: 900_000 },
});
