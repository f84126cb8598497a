// The line protocol: a line of text in, an answer and the next agent out.

import { type Either, left, right } from "fp-ts/lib/Either.js";
import { badArgument, requireWhole } from "../argument.js";
import type { Timeline } from "../game/timeline.js";
import type { Hidden } from "../hidden.js";
import { fail, type Problem, reasonOf } from "../input/problem.js";
import { type Answer, answerOf } from "./answer.js";
import type { AgentOptions } from "./options.js";
import { requestOf } from "./request.js";
import { obey, QUIET, type Seat, seatAt, type Turn } from "./seat.js";

/** The protocol at one moment. It holds the game's functions, so it is not JSON. */
export interface Agent<Setup, State, Action, Event, View>
  extends Hidden<{
    /** @internal */
    readonly seats: readonly Seat<Setup, State, Action, Event, View>[];
    /** @internal */
    readonly options: AgentOptions<Setup, State, Action, Event, View>;
    /** @internal How many lines have been read. */
    readonly lines: number;
  }> {
  /** Each game as it stands, for `saveTimeline`. */
  readonly timelines: readonly Timeline<Setup, State, Action, Event, View>[];
}

/** What to send back, and the agent for the next line. */
export interface Reply<Setup, State, Action, Event, View> {
  readonly agent: Agent<Setup, State, Action, Event, View>;
  /** An array, with `envs`; `null` for a blank line. */
  readonly answer: Answer<Action, Event, View> | readonly Answer<Action, Event, View>[] | null;
}

/** An agent that was opened without `envs`. */
export interface SoloAgent<Setup, State, Action, Event, View> extends Agent<Setup, State, Action, Event, View> {
  /** Never there. It only tells `respond` the type of its answer. */
  readonly solo?: true;
}

/** The reply of such an agent, whose answer is never an array. */
export interface SoloReply<Setup, State, Action, Event, View> {
  readonly agent: SoloAgent<Setup, State, Action, Event, View>;
  /** `null` for a blank line. */
  readonly answer: Answer<Action, Event, View> | null;
}

function reply<Setup, State, Action, Event, View>(
  turns: readonly Turn<Setup, State, Action, Event, View>[],
  options: AgentOptions<Setup, State, Action, Event, View>,
  lines: number,
): Reply<Setup, State, Action, Event, View> {
  const answers = turns.map(({ seat, outcome }) => answerOf(seat.position.timeline, outcome, options, lines));
  const seats = turns.map(({ seat }) => seat);
  return {
    agent: { timelines: seats.map(({ position }) => position.timeline), seats, options, lines },
    answer: options.envs === undefined ? (answers[0] ?? null) : answers,
  };
}

/** Starts the protocol at a timeline's position. The answer is the opening line. */
export function openAgent<Setup, State, Action, Event, View>(
  timeline: Timeline<Setup, State, Action, Event, View>,
  options?: NoInfer<AgentOptions<Setup, State, Action, Event, View>> & { readonly envs?: undefined },
): SoloReply<Setup, State, Action, Event, View>;
/** With `envs`, each answer is an array. */
export function openAgent<Setup, State, Action, Event, View>(
  timeline: Timeline<Setup, State, Action, Event, View>,
  options?: NoInfer<AgentOptions<Setup, State, Action, Event, View>>,
): Reply<Setup, State, Action, Event, View>;
export function openAgent<Setup, State, Action, Event, View>(
  timeline: Timeline<Setup, State, Action, Event, View>,
  options: NoInfer<AgentOptions<Setup, State, Action, Event, View>> = {},
): Reply<Setup, State, Action, Event, View> {
  const { envs = 1, describe } = options;
  requireWhole("envs", envs, 1);
  const opening = { seat: seatAt(timeline), outcome: { ...QUIET, text: () => describe?.(timeline) ?? "" } };
  return reply(
    Array.from({ length: envs }, () => opening),
    options,
    0,
  );
}

function parseLine(line: string): Either<readonly Problem[], unknown> {
  const words = /^reset(?:\s+(\S.*))?$/.exec(line);
  if (words) return right({ type: "reset", seed: words[1] });
  try {
    return right(JSON.parse(line));
  } catch {
    return fail("syntax", 'This line is not JSON. Send one of the listed actions, or {"type":"reset","seed":1}.');
  }
}

/** A line's value for each game. */
function valuesOf(
  line: string,
  envs: number | undefined,
  maxLength = Infinity,
): Either<readonly Problem[], readonly unknown[]> {
  if (line.length > maxLength)
    return fail("too-long", `This line is over the limit of ${maxLength.toLocaleString("en")} characters.`);
  const parsed = parseLine(line.trim());
  if (parsed._tag === "Left") return parsed;
  if (envs === undefined) return right([parsed.right]);
  if (Array.isArray(parsed.right) && parsed.right.length === envs) return right(parsed.right);
  return left([{ code: "wrong-type", message: `Send an array of length ${envs}, with a value for each game.` }]);
}

/** Answers one line. A bad line gets an `error`, and the game goes on. */
export function respond<Setup, State, Action, Event, View, Given = unknown>(
  agent: Agent<Setup, State, Action, Event, View> & Given,
  line: string,
): "solo" extends keyof Given ? SoloReply<Setup, State, Action, Event, View> : Reply<Setup, State, Action, Event, View>;
export function respond<Setup, State, Action, Event, View>(
  agent: Agent<Setup, State, Action, Event, View>,
  line: string,
): Reply<Setup, State, Action, Event, View> {
  if (!agent?.seats) throw new RangeError("agent must be the agent of a reply from openAgent or respond");
  if (typeof line !== "string") badArgument("line", "text, such as a request's JSON", line);
  const { seats, options } = agent;
  const lines = agent.lines + 1;
  if (line.trim() === "") return { agent: { ...agent, lines }, answer: null };
  const values = valuesOf(line, options.envs, options.maxLineLength);
  const turns = seats.map((seat, i): Turn<Setup, State, Action, Event, View> => {
    const failed = (problems: readonly Problem[]): Turn<Setup, State, Action, Event, View> => {
      const message = reasonOf(problems);
      const error = { code: problems[0]?.code ?? "bad-value", message, line: lines };
      return { seat, outcome: { reward: 0, events: undefined, text: () => message, extra: { error } } };
    };
    if (values._tag === "Left") return failed(values.left);
    if (options.envs !== undefined && values.right[i] === null) return { seat, outcome: QUIET };
    const request = requestOf(seat.position.timeline, values.right[i], options.spaces);
    if (request._tag === "Left") return failed(request.left);
    const turn = obey(seat, request.right, options);
    return "seat" in turn ? turn : failed([turn]);
  });
  return reply(turns, options, lines);
}
