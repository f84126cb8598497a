// One typed line in the making: the game that it plays on, what it remembers, and what it has said and done so far.
import { printable, type Refusal, type Step } from "@kit/core";
import type { Slot } from "@kit/mapfile/internal";
import type { Action, Event } from "./action.js";
import type { State } from "./model/state.js";
import type { Details } from "./text/say.js";
import { type Key, reply } from "./text/words.js";

/** A verb, and the words typed for each of its slots. */
export interface Command {
  readonly verb: string;
  readonly slots: Readonly<Partial<Record<Slot, string>>>;
  /** The words typed before its thing, and after it. */
  readonly around?: readonly [before: string, after: string];
}

/** An answer to a question: its name, and the words that stand for it in a command. */
export interface Option {
  readonly name: string;
  readonly words: string;
}

/** A command with a hole in one slot, between `before` and `after`. Without `options`, any words may fill it. */
export interface Question extends Command {
  readonly slot: Slot;
  readonly before: string;
  readonly after: string;
  readonly options: readonly Option[];
}

/** What commands know of those before them. */
export interface Memory {
  it: string | null;
  him: string | null;
  her: string | null;
  them: readonly string[] | null;
  /** What `again` repeats. */
  last: Command | null;
  question: Question | null;
  /** The words that named nothing, for `oops` to mend. */
  slip: Question | null;
  /** The index of the room that `go back` leads to. */
  back: number | null;
  verbose: boolean;
}

export const blankMemory = (): Memory => ({
  it: null,
  him: null,
  her: null,
  them: null,
  last: null,
  question: null,
  slip: null,
  back: null,
  verbose: false,
});

export interface Session {
  state: State;
  readonly step: (state: State, action: Action) => Step<State, Event>;
  readonly memory: Memory;
  output: string;
  readonly actions: Action[];
  readonly events: Event[];
  refusal: Refusal | null;
  quit: boolean;
}

export function sessionOf(state: State, step: Session["step"], memory: Memory): Session {
  return { state, step, memory, output: "", actions: [], events: [], refusal: null, quit: false };
}

/** Adds to the output. The text must be printable. */
export function show(session: Session, text: string): void {
  if (text !== "") session.output += session.output === "" ? text : `\n${text}`;
}

export const tell = (session: Session, key: Key, details?: Details): void =>
  show(session, printable(reply(session.state, key, details)));

/** Refuses a command, which ends the line. */
export function decline(session: Session, code: string, key: Key, details?: Details): undefined {
  session.refusal = { code, message: printable(reply(session.state, key, details)) };
  show(session, session.refusal.message);
}

export function act(session: Session, action: Action): Step<State, Event> {
  const { state } = session;
  const outcome = session.step(state, action);
  if (!outcome.ok) {
    session.refusal = outcome.refusal;
    return outcome;
  }
  session.state = outcome.state;
  session.actions.push(action);
  for (const event of outcome.events) session.events.push(event);
  if (outcome.state.here !== state.here) session.memory.back = state.here;
  return outcome;
}
