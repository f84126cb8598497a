/** @module @kit/adventure/solver */

export { type AnalyseOptions, type Analysis, analyseMap, describeVerdict, type Verdict } from "./solver/analyse.js";
export type { SolverOptions } from "./solver/budget.js";
export { type PuzzleChart, puzzleChart } from "./solver/chart.js";
export { type GenerateOptions, generateMap } from "./solver/generate.js";
export { type Hint, hint } from "./solver/hint.js";
export { generateStory, type StoryOptions } from "./solver/quests/generate.js";
export type { Trap } from "./solver/traps/list.js";
export { findUnused, type UnusedOptions } from "./solver/unused.js";
export type { WalkthroughFailure } from "./solver/walkthrough.js";
