import { requireWhole } from "./argument.js";

/** What a search may still spend. It counts nodes, never time, so that results are the same on every machine. */
export interface Budget {
  left: number;
}

export function makeBudget(maxNodes: number): Budget {
  if (maxNodes !== Infinity) requireWhole("maxNodes", maxNodes, 0);
  return { left: maxNodes };
}
