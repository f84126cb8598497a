/** @module @kit/core */

export { defineGame, type GameDefinition, type InferredGame } from "./game/define.js";
export { maxSaveBytes } from "./game/envelope.js";
export type {
  ActionOf,
  EventOf,
  Game,
  RefusalCodeOf,
  SavedPlay,
  ScoredGame,
  SetupOf,
  StateOf,
  Status,
  ViewOf,
} from "./game/game.js";
export { loadTimeline, savedGameId } from "./game/load.js";
export type { LoadOptions } from "./game/replay.js";
export { saveTimeline } from "./game/save.js";
export { accept, andThen, gameOver, type Refusal, refuse, type Step, toEither } from "./game/step.js";
export {
  type GameTimeline,
  history,
  play,
  redo,
  seek,
  startTimeline,
  type Timeline,
  type TimelineOf,
  undo,
} from "./game/timeline.js";
export { type Run, verifyRun } from "./game/verify.js";
export type { Versioned } from "./game/versions.js";
export type { Hidden } from "./hidden.js";
export { formatProblem, type Problem, type Problems } from "./input/problem.js";
export { parserFor, type StandardSchema } from "./input/standard.js";
export { orNull, orThrow } from "./input/unwrap.js";
export { makeRandom, pick, type Random, randomInt, seedRandom, shuffle } from "./random/random.js";
export { printable } from "./text/text.js";
