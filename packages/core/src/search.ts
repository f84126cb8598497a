/** @module @kit/core/search */

export { type ChooseOptions, chooseAction } from "./search/choose.js";
export type { Searchable } from "./search/searchable.js";
export { type Solution, type SolveOptions, solveGame } from "./search/solve.js";
export { type Finding, type FindOptions, findWin } from "./search/win.js";
