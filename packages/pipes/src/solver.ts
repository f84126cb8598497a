/** @module @kit/pipes/solver */

export { type Hint, type HintOptions, hint } from "./solver/hint.js";
export { type Difficulty, difficultyOf, generatePuzzle, type Puzzle, type PuzzleOptions } from "./solver/puzzle.js";
export { type Solution, type SolveOptions, type SolveResult, type SolverOptions, solvePipes } from "./solver/solve.js";
