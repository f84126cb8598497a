import { execFileSync, spawnSync } from "node:child_process";
import { join } from "node:path";
import { buildSync } from "esbuild";
import type { Row } from "./measure.js";
import { checkOut, RELEASE, root } from "./released.js";

function releasedCommand(): string {
  const tree = checkOut();
  const outfile = join(root, "bench/dist/released-kit.js");
  buildSync({
    entryPoints: [join(tree, "packages/cli/src/main.ts")],
    tsconfig: join(tree, "tsconfig.json"),
    outfile,
    bundle: true,
    packages: "external",
    platform: "node",
    format: "esm",
    loader: { ".yaml": "text", ".txt": "text" },
  });
  return outfile;
}

/** The Python package's vector environment, beside the release's one line a step. */
export function python(): Row[] {
  if (spawnSync("python3", ["-c", "import gymnasium"]).status !== 0) {
    console.error("Skipping the python group: python3 cannot import gymnasium. See docs/python.md.");
    return [];
  }
  const released = releasedCommand();
  return ["pipes", "desert"].map((game) => {
    const seconds = execFileSync("python3", ["bench/src/python.py", game, process.execPath, released], {
      cwd: root,
      encoding: "utf8",
      env: { ...process.env, PYTHONPATH: "examples/python/src", KIT_COMMAND: `"${process.execPath}" dist/kit.js` },
    });
    const [ours = Number.NaN, theirs = Number.NaN] = seconds.split(" ").map((text) => Number(text) * 1e6);
    return {
      work: `A ${game} step from Python in 64 compact environments, beside one line a step of release ${RELEASE}`,
      measured: `${(theirs / ours).toFixed(1)}× (${ours.toFixed(1)} µs beside ${theirs.toFixed(1)} µs)`,
    };
  });
}
