/** @module @kit/core */

export type { Game, SavedPlay, ScoredGame, Status } from "./game.js";
export { formatProblem, type Problem, type Problems } from "./problem.js";
export { type Random, randomInt, seedRandom } from "./random.js";
export { type LoadOptions, loadTimeline, maxSaveBytes, savedGameId, saveTimeline } from "./save.js";
export { accept, andThen, gameOver, type Refusal, refuse, type Step, toEither } from "./step.js";
export { printable } from "./text.js";
export { history, play, redo, seek, startTimeline, type Timeline, type TimelineOf, undo } from "./timeline.js";
export { orNull, orThrow } from "./unwrap.js";
