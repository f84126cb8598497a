import type { Tasks } from "./solver.worker.js";
import { taskRunner } from "./tasks.js";

/** Runs a task in the site's worker. */
export const solve = taskRunner<Tasks>(
  () => new Worker(new URL("./solver.worker.ts", import.meta.url), { type: "module" }),
);
