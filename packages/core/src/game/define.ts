// A game from its rules and two schemas, with every type inferred.
import type { Either } from "fp-ts/lib/Either.js";
import { badArgument, requireObject } from "../argument.js";
import type { Problems } from "../input/problem.js";
import { parserFor, type StandardSchema } from "../input/standard.js";
import type { Game } from "./game.js";
import { setupFault } from "./save.js";
import type { Refusal, Step } from "./step.js";
import { versionOf } from "./versions.js";

/** The members of a `Game` that a definition gives as they are. */
type Members<State, Action, View> = Omit<
  Game<never, State, Action, never, View>,
  "version" | "start" | "step" | "view" | "parseSetup" | "parseAction"
>;

/** What `defineGame` takes. The state's type is the one that `start` returns. */
export interface GameDefinition<Setup, State, Action, Outcome, View>
  extends Omit<Members<State, Action, View>, "restore"> {
  /** Raise it whenever old actions would play out differently. Default 1. */
  readonly version?: number;
  /** Checks a setup that comes from outside. */
  readonly setup: StandardSchema<Setup>;
  /** Checks an action that comes from outside. */
  readonly action: StandardSchema<Action>;
  /** The state before any action. */
  readonly start: (setup: Setup) => State;
  /** Applies an action, or refuses it and returns the very same state. */
  readonly step: (state: State, action: Action) => Outcome;
  /** What the player may know, as plain JSON. */
  readonly view: (state: State) => View;
  /** As for any `Game`. */
  readonly restore?: Members<NoInfer<State>, never, never>["restore"];
}

type EventIn<Outcome> = Outcome extends { readonly events: readonly (infer Event)[] } ? Event : never;

type CodeIn<Outcome> = Outcome extends { readonly refusal: Refusal<infer Code> } ? Code : never;

/** A game from `defineGame`, whose refusal codes are known. */
export interface InferredGame<Setup, State, Action, Event, View, Code extends string>
  extends Game<Setup, State, Action, Event, View> {
  readonly step: (state: State, action: Action) => Step<State, Event, Code>;
  readonly parseSetup: (raw: unknown) => Either<Problems, Setup>;
  readonly parseAction: (raw: unknown) => Either<Problems, Action>;
}

/** Any value at all. As a bound, it keeps the `type: "move"` of an action or an event from widening to `string`. */
type Literal =
  | NonNullable<unknown>
  | null
  | undefined
  | { readonly [field: string]: "" | 0 | NonNullable<unknown> | null | undefined };

const REQUIRED = ["start", "step", "actions", "status", "view"] as const;

/** A `Game` with no type arguments to write. Write `start` before the functions that take its state. */
export function defineGame<
  Setup,
  State,
  Action extends Literal,
  Outcome extends Step<State, Literal>,
  View,
  Given extends keyof GameDefinition<never, never, never, never, never>,
>(
  definition: GameDefinition<Setup, State, Action, Outcome, View> & Readonly<Record<Given, unknown>>,
): InferredGame<Setup, State, Action, EventIn<Outcome>, View, CodeIn<Outcome>> &
  Required<Pick<Members<State, Action, View>, Extract<Given, keyof Members<State, Action, View>>>>;
export function defineGame(
  definition: GameDefinition<unknown, unknown, unknown, Step<unknown, unknown>, unknown>,
): Game<unknown, unknown, unknown, unknown, unknown> {
  requireObject("definition", definition);
  const { setup, action, ...members } = definition;
  if (typeof members.id !== "string" || members.id === "") badArgument("id", "some text", members.id);
  const hasTurns = members.turn !== undefined || members.payoffs !== undefined;
  for (const name of hasTurns ? ([...REQUIRED, "turn", "payoffs"] as const) : REQUIRED)
    if (typeof members[name] !== "function") badArgument(name, "a function", members[name]);
  for (const [name, schema] of Object.entries({ setup, action }))
    if (!schema?.["~standard"]) badArgument(name, "a Standard Schema, such as zod's or valibot's", schema);
  const parseSetup = parserFor(setup);
  // A game that could never be saved should fail before it is played.
  function start(given: unknown): unknown {
    const fault = setupFault({ parseSetup }, given);
    if (fault !== undefined) throw new RangeError(`setup must fit the game's schema: ${fault}`);
    return members.start(given);
  }
  return { ...members, ...versionOf(members), start, parseSetup, parseAction: parserFor(action) };
}
