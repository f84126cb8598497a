// Runs the package's own tests against the built command.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { root } from "../../../test/kit.js";

const hasPython = spawnSync("python3", ["-c", "import gymnasium, pytest"]).status === 0;
const MISSING = "python3 cannot import gymnasium and pytest";
if (!hasPython && process.env.KIT_NEEDS_PYTHON)
  throw new Error(`${MISSING}, and this run must not skip the Python tests.`);
if (!hasPython) process.stderr.write(`\nSkipping the Python tests: ${MISSING}. See examples/python/README.md.\n\n`);

test.skipIf(!hasPython)("the Python package passes its tests", () => {
  const { status, stdout, stderr } = spawnSync("python3", ["-m", "pytest", "-q"], {
    cwd: join(root, "examples/python"),
    encoding: "utf8",
    // A test's own limit cannot interrupt a synchronous call.
    timeout: 280_000,
  });
  expect(status, stdout + stderr).toBe(0);
});
