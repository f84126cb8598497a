/** @module @kit/adventure/solver */

export { type GenerateOptions, generateMap } from "./generate/map.js";
export { generateStory, type StoryOptions } from "./generate/quest.js";
export {
  type AnalyseOptions,
  type Analysis,
  analyseMap,
  describeVerdict,
  type Verdict,
  withCounts,
} from "./solver/analyse.js";
export type { SolverOptions } from "./solver/budget.js";
export { type ChartOptions, type PuzzleChart, puzzleChart } from "./solver/chart.js";
export { type Hint, hint } from "./solver/hint.js";
export type { Trap } from "./solver/traps/list.js";
export { findUnused, type UnusedOptions } from "./solver/unused.js";
export type { WalkthroughFailure } from "./solver/walkthrough.js";
