// A typed line passes through the stages once, in order: commands, patterns, things, actions.
import type { Refusal } from "@kit/core";
import { fold } from "@kit/core/internal";
import type { Action, Event } from "../action.js";
import { step } from "../play/step.js";
import { requireState } from "../state/check.js";
import type { State } from "../state/state.js";
import { choose } from "./choose.js";
import { unknownCommand } from "./complain.js";
import { readingsOf } from "./read.js";
import { run } from "./run.js";
import { blankMemory, Session } from "./session.js";
import { firstCommand } from "./split.js";

/** Longer lines are refused, as cutting one up takes time that grows with its square. */
const MAX_LINE = 10_000;

/** A playtester's note takes no turn. */
export const isNote = (line: string): boolean => line.trimStart().startsWith("*");

/** Runs the first of the commands that are left of a line, and returns the rest. */
type Runner = (session: Session, left: string) => string;

/** Runs the commands of a line until one ends it. */
export function runLine(session: Session, line: string, runFirst: Runner): undefined {
  if (line.length > MAX_LINE) return session.decline("no-verb", "too-long");
  if (isNote(line)) return session.tell("noted");
  let rest = fold(line);
  do rest = runFirst(session, rest);
  while (rest !== "" && !session.refusal && !session.quit);
}

function runAfresh(session: Session, line: string): string {
  const [text, rest] = firstCommand(session.scene, line, false);
  const understood = choose(session, readingsOf(session.scene.map, text));
  if (understood) run(session, understood);
  else unknownCommand(session, text);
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
  const session = new Session(state, step, blankMemory());
  runLine(session, line, runAfresh);
  const { output, quit, actions, events, refusal } = session;
  return { state: session.state, output, quit, actions, events, refusal };
}
