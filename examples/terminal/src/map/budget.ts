// The budget of a search, and its progress on the screen.
import type { SolverOptions } from "@kit/adventure/solver";
import type { Command, Flags } from "../flags.js";
import { withProgress } from "../io/progress.js";

export const BUDGET_FLAG: Command["flags"] = {
  "max-nodes": { value: "N", about: "how much work the search may do (default 300000, or about a minute)" },
};

export const RAISE_BUDGET = "Raise the budget with --max-nodes N, from its default of 300000.";

export function searching<Value>(flags: Flags, search: (options: SolverOptions) => Value): Value {
  const maxNodes = flags.whole("max-nodes", 0, Number.MAX_SAFE_INTEGER);
  return withProgress("Searching", (report) => search({ maxNodes, onProgress: (spent) => report(spent, 1) }));
}
