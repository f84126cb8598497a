/** @module @kit/core */

export type { ActionOf, EventOf, Game, SavedPlay, ScoredGame, SetupOf, StateOf, Status, ViewOf } from "./game/game.js";
export { type LoadOptions, loadTimeline, maxSaveBytes, savedGameId, saveTimeline } from "./game/save.js";
export { accept, andThen, gameOver, type Refusal, refuse, type Step, toEither } from "./game/step.js";
export { history, play, redo, seek, startTimeline, type Timeline, type TimelineOf, undo } from "./game/timeline.js";
export { formatProblem, type Problem, type Problems } from "./input/problem.js";
export { parserFor, type StandardSchema } from "./input/standard.js";
export { orNull, orThrow } from "./input/unwrap.js";
export { makeRandom, pick, type Random, randomInt, seedRandom, shuffle } from "./random/random.js";
export { printable } from "./text/text.js";
