/** @module @kit/adventure/testing */

export { type ListedCommand, parseCommands } from "./testing/commands.js";
export { type Replay, replay } from "./testing/replay.js";
export { runTests, type TestFailure, type TestOptions, type TestRun } from "./testing/run.js";
export { traceOf } from "./testing/trace.js";
export { type TypedLine, transcriptOf } from "./testing/transcript.js";
