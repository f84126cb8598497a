/** @module @kit/adventure/solver */

export { type Analysis, analyseMap, describeVerdict, type Verdict } from "./solver/analyse.js";
export type { SolverOptions } from "./solver/budget.js";
export { type GenerateOptions, generateMap } from "./solver/generate.js";
export { type Hint, hint } from "./solver/hint.js";
export { findUnused } from "./solver/unused.js";
