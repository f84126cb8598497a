import type { Either } from "fp-ts/lib/Either.js";
import type { Option } from "fp-ts/lib/Option.js";
import type { Problem, Problems } from "../input/problem.js";
import type { Step } from "./step.js";

/** Whether a game goes on, and if not, how it ended. */
export type Status = "playing" | "won" | "lost";

/** The rules of a game. Make one with `defineGame`, to get undo, saves, replays and `checkGame`. */
export interface Game<Setup, State, Action, Event, View> {
  /** Names the game in its saves. */
  readonly id: string;
  /** Raised whenever old actions would play out differently. */
  readonly version: number;
  /** The state before any action. */
  readonly start: (setup: Setup) => State;
  /** Applies an action, or refuses it and returns the very same state. */
  readonly step: (state: State, action: Action) => Step<State, Event>;
  /** The legal actions; none once the game is over. */
  readonly actions: (state: State) => readonly Action[];
  /** Whether the game goes on. With several players it speaks for player 0, and a draw is `lost`. */
  readonly status: (state: State) => Status;
  /** What the player may know, as plain JSON. */
  readonly view: (state: State) => View;
  /** The points so far. */
  readonly score?: (state: State) => number;
  /** Whose move it is, from 0, in a game for several players. A player may move twice running. */
  readonly turn?: (state: State) => number;
  /** For a finished game with `turn`, a number from 0 to 1 for each player. A draw between two is `[0.5, 0.5]`. */
  readonly payoffs?: (state: State) => readonly number[];
  /** A text that is equal for states of one setup that play on alike. Searches use it to meet each position once. */
  readonly key?: (state: State) => string;
  /**
   * The facts of a position, as plain JSON. A save records a digest of them, with the status and the score, to notice changed rules.
   * It may gain fields, but must never change or lose one. Default: the view.
   */
  readonly summary?: (state: State) => unknown;
  /** Checks a setup that comes from outside. */
  readonly parseSetup: (raw: unknown) => Either<readonly Problem[], Setup>;
  /** Checks an action that comes from outside. */
  readonly parseAction: (raw: unknown) => Either<readonly Problem[], Action>;
  /** One action that does exactly what two neighbours do, such as two ticks of a clock. Timelines keep only that one. */
  readonly mergeActions?: (first: Action, second: Action) => Option<Action>;
  /**
   * Rewrites the setup and actions of a save from an earlier `version`, or refuses it with `undefined`.
   * A save that is not rewritten opens only if its actions still lead to the position that it records, if it records one.
   * Where `restore` opens the save, only the setup is used, and `undefined` keeps the old one.
   */
  readonly upgrade?: (old: SavedPlay, version: number) => SavedPlay | undefined;
  /** Checks a stored state of that `version`, and brings it up to date. With it saves hold the state, and an older one opens there. */
  readonly restore?: (state: unknown, version: number) => Either<readonly Problem[], State>;
  /** A state with the same view, in which all that the player cannot know is drawn afresh from the seed. */
  readonly resample?: (state: State, seed: string | number) => State;
}

/** The setup of a game, as in `SetupOf<typeof pipes>`. */
export type SetupOf<G> = G extends Game<infer Setup, infer _S, infer _A, infer _E, infer _V> ? Setup : never;
/** The state of a game, as in `StateOf<typeof pipes>`. */
export type StateOf<G> = G extends Game<infer _U, infer State, infer _A, infer _E, infer _V> ? State : never;
/** The actions of a game, as in `ActionOf<typeof pipes>`. */
export type ActionOf<G> = G extends Game<infer _U, infer _S, infer Action, infer _E, infer _V> ? Action : never;
/** The events of a game, as in `EventOf<typeof pipes>`. */
export type EventOf<G> = G extends Game<infer _U, infer _S, infer _A, infer Event, infer _V> ? Event : never;
/** The view of a game, as in `ViewOf<typeof pipes>`. */
export type ViewOf<G> = G extends Game<infer _U, infer _S, infer _A, infer _E, infer View> ? View : never;

/** The refusal codes of a game, as in `RefusalCodeOf<typeof pipes>`. */
export type RefusalCodeOf<G> = G extends { readonly step: (...args: never) => Step<unknown, unknown, infer Code> }
  ? Code
  : string;

/** The part of a save that belongs to the game, not yet checked. */
export interface SavedPlay {
  readonly setup: unknown;
  readonly actions: readonly unknown[];
  /** How many of the actions are applied. */
  readonly cursor: number;
}

/** A game with a score and known refusal codes, whose parsers give at least one problem when they fail. All of ours are such. */
export interface ScoredGame<Setup, State, Action, Event, View, Code extends string = string>
  extends Game<Setup, State, Action, Event, View> {
  readonly step: (state: State, action: Action) => Step<State, Event, Code>;
  readonly score: (state: State) => number;
  readonly parseSetup: (raw: unknown) => Either<Problems, Setup>;
  readonly parseAction: (raw: unknown) => Either<Problems, Action>;
}
