// The budget of a search, and its progress on the screen.

import { type AnalyseOptions, type Analysis, analyseMap, type SolverOptions } from "@kit/adventure/solver";
import type { GameMap } from "@kit/mapfile";
import type { Command, Flags } from "../flags.js";
import { withProgress } from "../io/progress.js";

export const BUDGET_FLAG: Command["flags"] = {
  "max-nodes": { value: "N", about: "how much work the search may do (default 300000, or about a minute)" },
};

export const RAISE_BUDGET = "Raise the budget with --max-nodes N, from its default of 300000.";

class Won extends Error {
  readonly walkthrough: readonly string[];

  constructor(walkthrough: readonly string[]) {
    super();
    this.walkthrough = walkthrough;
  }
}

/** An analysis that stops at the first win. */
export function untilWon(map: GameMap, options: AnalyseOptions): Analysis {
  const onWin = (commands: readonly string[]): never => {
    throw new Won(commands);
  };
  try {
    return analyseMap(map, { ...options, onWin });
  } catch (error) {
    if (error instanceof Won) return { verdict: "unknown", walkthrough: error.walkthrough };
    throw error;
  }
}

export function searching<Value>(flags: Flags, search: (options: SolverOptions) => Value): Value {
  const maxNodes = flags.whole("max-nodes", 0, Number.MAX_SAFE_INTEGER);
  return withProgress("Searching", (report) => search({ maxNodes, onProgress: (spent) => report(spent, 1) }));
}
