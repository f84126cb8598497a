// A typed line passes through the stages once, in order: commands, patterns, things, actions.

import type { Refusal } from "@kit/core";
import { fold } from "@kit/core/internal";
import type { Action, Event } from "../action.js";
import type { State } from "../model/state.js";
import { requireState } from "../model/state-check.js";
import { type World, worldOf } from "../model/world.js";
import { blankMemory, decline, type Session, sessionOf } from "../session.js";
import { step } from "../verbs/step.js";
import { choose } from "./choose.js";
import { unknownCommand } from "./complain.js";
import { readingsOf } from "./read.js";
import { run } from "./run.js";
import { firstCommand } from "./split.js";

/** Longer lines are refused, as cutting one up takes time that grows with its square. */
const MAX_LINE = 10_000;

/** Runs the commands of a line until one ends it. `runFirst` runs the first of those that are left, and returns the rest. */
export function runLine(
  session: Session,
  line: string,
  runFirst: (session: Session, world: World, rest: string) => string,
): undefined {
  if (line.length > MAX_LINE) return decline(session, "no-verb", "too-long");
  const world = worldOf(session.state.map);
  let rest = fold(line);
  do rest = runFirst(session, world, rest);
  while (rest !== "" && !session.refusal && !session.quit);
}

function runAfresh(session: Session, world: World, line: string): string {
  const [text, rest] = firstCommand(session.state, world, line, false);
  const understood = choose(session, world, readingsOf(world.map, text));
  if (understood) run(session, world, understood);
  else unknownCommand(session, world, text);
  return rest;
}

/** What a typed line did, for programs. */
export interface Outcome {
  /** What the player reads. */
  readonly output: string;
  /** True when the player asked to leave. */
  readonly quit: boolean;
  /** The actions that were applied. */
  readonly actions: readonly Action[];
  /** What those actions brought about. */
  readonly events: readonly Event[];
  /** Why the line stopped, if it did. Besides the rules' codes there are `ambiguous`, `incomplete` and `no-route`. */
  readonly refusal: Refusal | null;
}

/** What a typed line came to. */
export interface Execution extends Outcome {
  readonly state: State;
}

/** Runs a typed line, which may hold several commands; it stops at the first refusal. It remembers nothing: see `converse`. */
export function execute(state: State, line: string): Execution {
  requireState(state);
  const session = sessionOf(state, step, blankMemory());
  runLine(session, line, runAfresh);
  const { output, quit, actions, events, refusal } = session;
  return { state: session.state, output, quit, actions, events, refusal };
}
