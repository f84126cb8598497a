import type { Refusal, Step } from "../game/step.js";
import type { Timeline } from "../game/timeline.js";

/** A solver's next action, or `null` when it has none, and the same in words. */
export interface Advice<Action> {
  readonly action: Action | null;
  readonly message: string;
}

/** Carries out a typed line. `next` takes the line after it, and so can remember this one. */
export type Interpreter<Setup, State, Action, Event, View> = (
  timeline: Timeline<Setup, State, Action, Event, View>,
  line: string,
  /** With `strict`, it should take only one command, and only one that acts in the game or looks at it. */
  options?: { readonly strict: boolean },
) => {
  readonly timeline: Timeline<Setup, State, Action, Event, View>;
  readonly text: string;
  readonly events: readonly Event[];
  readonly refusal: Refusal | null;
  readonly next: Interpreter<Setup, State, Action, Event, View>;
};

/** How a game is played in words. */
export interface Commands<Setup, State, Action, Event, View> {
  readonly interpret: Interpreter<Setup, State, Action, Event, View>;
  /** What to type for a legal action. */
  readonly wording: (state: State, action: Action) => string;
}

/** One array of an observation: whole numbers from `low` to `high`, where `null` is no bound. */
export interface Feature {
  readonly shape: readonly number[];
  readonly low: number | null;
  readonly high: number | null;
  /** What each value stands for, from 0 up. */
  readonly values?: readonly string[];
}

/** A game as a learner meets it: numbered actions, and arrays. */
export interface Spaces<Action, View> {
  /** How many actions there are, legal or not. */
  readonly size: number;
  readonly actionAt: (index: number) => Action;
  readonly indexOf: (action: Action) => number;
  readonly features: Readonly<Record<string, Feature>>;
  /** Each feature, flattened row by row. */
  readonly observe: (view: View) => Readonly<Record<string, readonly number[]>>;
}

/** What a game may add to the line protocol. It works with none of them. */
export interface AgentOptions<Setup, State, Action, Event, View> {
  /** The setup for a `reset` that names a seed. Without it, the seed is ignored. `parseSetup` checks the result. */
  readonly reseed?: (seed: string | number) => Setup;
  /** In place of `reseed`, where the new setup depends on the current one. */
  readonly withSeed?: (setup: Setup, seed: string | number) => Setup;
  /** What a player reads on arriving: at the start, and after a reset, an undo or a restore. */
  readonly describe?: (timeline: Timeline<Setup, State, Action, Event, View>) => string;
  /** What a player reads after an action. Default: a refusal's message, or else what `describe` says. */
  readonly narrate?: (step: Step<State, Event>) => string;
  /** Default: `findWin`, within 100,000 positions, or `chooseAction` in a game with turns. */
  readonly hint?: (timeline: Timeline<Setup, State, Action, Event, View>) => Advice<Action>;
  readonly commands?: Commands<Setup, State, Action, Event, View>;
  /** The spaces of a level. */
  readonly spaces?: (setup: Setup) => Spaces<Action, View>;
  /** Plays this many independent games, which start alike. Lines and answers are then arrays. */
  readonly envs?: number | undefined;
  /** Answers hold only what a learner reads. */
  readonly compact?: boolean;
  /** Refuses hints, undo and marks. A win adds 1 to the reward, and a loss takes 1 away. */
  readonly strict?: boolean;
  /** A line of more characters than this gets an `error`. Default: no limit. */
  readonly maxLineLength?: number;
}

/** The options that a game gives, as opposed to those that say how it is served. */
export type GameOptions<Setup, State, Action, Event, View> = Omit<
  AgentOptions<Setup, State, Action, Event, View>,
  "envs" | "compact" | "strict" | "maxLineLength"
>;
