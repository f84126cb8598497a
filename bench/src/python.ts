import { execFileSync, spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import type { Row } from "./measure.js";

/** The Python package's vector environment, beside one line a step. */
export function python(): Row[] {
  if (spawnSync("python3", ["-c", "import gymnasium"]).status !== 0) {
    console.error("Skipping the python group: python3 cannot import gymnasium. See examples/python/README.md.");
    return [];
  }
  return ["pipes", "desert"].map((game) => {
    const seconds = execFileSync("python3", ["bench/src/python.py", game, process.execPath, "dist/kit.js"], {
      cwd: fileURLToPath(new URL("../..", import.meta.url)),
      encoding: "utf8",
      env: { ...process.env, PYTHONPATH: "examples/python/src", KIT_COMMAND: `"${process.execPath}" dist/kit.js` },
    });
    const [batched = Number.NaN, single = Number.NaN] = seconds.split(" ").map((text) => Number(text) * 1e6);
    return {
      work: `A ${game} step from Python in 64 compact environments, beside one line a step`,
      measured: `${(single / batched).toFixed(1)}× (${batched.toFixed(1)} µs beside ${single.toFixed(1)} µs)`,
    };
  });
}
