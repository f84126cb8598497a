// Prints the table in docs/benchmarks.md. Each group runs in a process of its own, so that one cannot warm or litter another.
import { spawnSync } from "node:child_process";
import { cpus } from "node:os";
import { fileURLToPath } from "node:url";
import { bigWorld, botTurn, ink } from "./adventure.js";
import { bundles } from "./bundles.js";
import { farOut, search } from "./desert.js";
import { grid } from "./grid.js";
import { largest, loading, parsing, timelines } from "./growth.js";
import type { Row } from "./measure.js";
import { oversized } from "./oversized.js";
import { bigGrid, longGoo, peers } from "./pipes.js";
import { hints, proofs, stories } from "./proofs.js";
import { python } from "./python.js";
import { quests } from "./quests.js";
import { microban, rollouts } from "./search.js";
import { desertSolver, pipesSolver } from "./solvers.js";
import { turns } from "./turns.js";

const GROUPS: ReadonlyMap<string, () => Row[] | Promise<Row[]>> = new Map(
  Object.entries({
    ...{ peers, bigGrid, longGoo, ink, botTurn, bigWorld, search, farOut, grid },
    ...{
      list: () => parsing("list"),
      yaml: () => parsing("yaml"),
      json: () => parsing("json"),
      loading,
      timelines,
      largest,
    },
    ...{ proofs, stories, hints, quests },
    ...{ bundles, oversized, pipesSolver, desertSolver, rollouts, turns, microban, python },
  }),
);

const [first, ...rest] = process.argv.slice(2);
const names = first === undefined ? [...GROUPS.keys()] : [first, ...rest];

if (first === "--here") {
  for (const { work, measured, target, met } of (await GROUPS.get(rest[0] ?? "")?.()) ?? [])
    console.log(`| ${work} | ${measured} | ${target === undefined ? "|" : `${target} | ${met ? "yes" : "**no**"}`} |`);
} else if (names.some((name) => !GROUPS.has(name))) {
  console.log(`Usage: npm run bench [GROUP...]\n\nGroups: ${[...GROUPS.keys()].join(", ")}`);
  process.exitCode = first === "--help" ? 0 : 1;
} else {
  console.log(
    `Node ${process.versions.node}, ${cpus().length} cores of ${cpus()[0]?.model}\n\n| Work | Measured | Target | Met |\n|---|---|---|---|`,
  );
  for (const name of names) {
    const flags = ["--expose-gc", ...(name === "oversized" ? ["--max-old-space-size=512"] : [])];
    const { status } = spawnSync(process.execPath, [...flags, fileURLToPath(import.meta.url), "--here", name], {
      stdio: "inherit",
      env: { ...process.env, NODE_ENV: "production" },
    });
    if (status !== 0) process.exitCode = 1;
  }
}
