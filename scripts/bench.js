// `npm run bench`: builds the benchmarks, leaving the packages as they are shipped, and runs them.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { root } from "./workspace.js";

const outfile = join(root, "bench/dist/main.js");
buildSync({
  entryPoints: [join(root, "bench/src/main.ts")],
  outfile,
  bundle: true,
  packages: "external",
  platform: "node",
  format: "esm",
  tsconfigRaw: "{}",
});
process.exit(spawnSync(process.execPath, [outfile, ...process.argv.slice(2)], { stdio: "inherit" }).status ?? 1);
