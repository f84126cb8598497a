/** @module @kit/core/agent */

export type { Answer, Observation, Spec } from "./agent/answer.js";
export type { Advice, AgentOptions, Commands, Feature, GameOptions, Interpreter, Spaces } from "./agent/options.js";
export { type Agent, openAgent, type Reply, respond, type SoloAgent, type SoloReply } from "./agent/protocol.js";
