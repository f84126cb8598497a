/** @module @kit/core/testing */

import { requireWhole } from "./argument.js";
import type { Game } from "./game/game.js";
import { setupFault } from "./game/save.js";
import { type Problem, reasonOf } from "./input/problem.js";
import { deepFreeze, notPlain, sameJson, throughJson } from "./json/plain.js";
import { type Dice, makeDice } from "./random/random.js";
import { Breach, demand, sample, show } from "./testing/breach.js";
import { keyCheck } from "./testing/keys.js";
import { turnsCheck } from "./testing/turns.js";

/** Options for `checkGame`. */
export interface CheckOptions {
  /** Decides the random play. Default 1. */
  readonly seed?: string | number;
  /** How many actions to play. A game that ends sooner starts again. Default 200. */
  readonly steps?: number;
}

// At each state, this many listed actions are tried, and as many again of those met elsewhere.
const SAMPLE = 64;

/** Laws 4 and 5 at one state. `met` holds the actions listed so far, anywhere. */
function checkActions<Setup, State, Action, Event, View>(
  game: Game<Setup, State, Action, Event, View>,
  state: State,
  met: Map<string, Action>,
  dice: Dice,
): readonly Action[] {
  const listed = deepFreeze(game.actions(state));
  const playing = game.status(state) === "playing";
  demand(playing || listed.length === 0, "law-5", () => "The game is over, but actions are listed.");
  for (const action of sample(listed, SAMPLE, dice)) {
    demand(game.step(state, action).ok, "law-5", () => `${show(action)} is listed but refused.`);
    const parsed = game.parseAction(throughJson(action));
    demand(parsed._tag === "Right" && sameJson(parsed.right, action), "law-2", () => {
      const reason = parsed._tag === "Left" ? reasonOf(parsed.left) : `It gives ${show(parsed.right)}.`;
      return `parseAction does not read ${show(action)} back: ${reason}`;
    });
    met.set(show(action), action);
  }
  for (const action of sample([...met.values()], SAMPLE, dice)) {
    const step = game.step(state, action);
    demand(step.ok || step.state === state, "law-4", () => `Refusing ${show(action)} returned another state object.`);
    const over = !step.ok && step.refusal.code === "game-over";
    demand(
      playing || over,
      "law-5",
      () => `The game is over, but ${show(action)} is not refused with the code game-over.`,
    );
    if (!step.ok || listed.some((other) => sameJson(other, action))) continue;
    const reached = listed.some((other) => sameJson(game.step(state, other).state, step.state));
    demand(reached, "law-5", () => `${show(action)} is accepted, but no listed action reaches the same state.`);
  }
  return listed;
}

/** Laws 2 and 3 for one action. Returns the state after it. */
function checkStep<Setup, State, Action, Event, View>(
  game: Game<Setup, State, Action, Event, View>,
  state: State,
  action: Action,
): State {
  const step = deepFreeze(game.step(state, action));
  demand(
    sameJson(step, game.step(state, action)),
    "law-3",
    () => `${show(action)} gave two different results from one state.`,
  );
  const copy = deepFreeze(throughJson(state));
  const observe = (from: State): unknown => [
    game.step(from, action),
    game.actions(from),
    game.view(from),
    game.status(from),
    game.score?.(from),
  ];
  demand(
    sameJson(observe(state), observe(copy)),
    "law-2",
    () => `After a trip through JSON, the state plays ${show(action)} differently.`,
  );
  return step.state;
}

/** That `resample` is pure, and changes nothing that the player can see. */
function checkResample<Setup, State, Action, Event, View>(
  game: Game<Setup, State, Action, Event, View>,
  state: State,
  seed: number,
): void {
  if (!game.resample) return;
  const twin = game.resample(state, seed);
  demand(sameJson(twin, game.resample(state, seed)), "resample", () => "One seed gave two different resamples.");
  demand(sameJson(game.view(twin), game.view(state)), "resample", () => "A resampled state has another view.");
}

/**
 * Plays at random and reports the first breach of laws 1 to 5 that it meets, with the code `law-N`, or `threw`.
 * Where the game has a `key`, the code `key` is for equal keys that play on differently, or one that a trip through JSON changes.
 * The code `resample` is for a resampled state with another view, and `turns` for a `turn`, `payoffs` and `status` that disagree.
 * An empty list means that it met none.
 */
export function checkGame<Setup, State, Action, Event, View>(
  game: Game<Setup, State, Action, Event, View>,
  setup: NoInfer<Setup>,
  { seed = 1, steps = 200 }: CheckOptions = {},
): readonly Problem[] {
  requireWhole("steps", steps, 0);
  const dice = makeDice(seed);
  const met = new Map<string, Action>();
  const keys = game.key && keyCheck(game, game.key.bind(game), met, seed);
  const checkTurns = turnsCheck(game);
  const trusted = new WeakSet<object>();
  let played: Action[] = [];
  const checkPlain = (value: unknown, name: string): void => {
    const fault = notPlain(value, name, trusted);
    demand(fault === undefined, "law-2", () => `The ${name} is not plain JSON: ${fault}.`);
  };
  const checkReplay = (from: Setup, state: State): void => {
    const again = played.reduce((before, action) => game.step(before, action).state, game.start(from));
    demand(sameJson(again, state), "law-3", () => "The same setup and actions gave another state.");
  };
  try {
    checkPlain(setup ?? null, "setup");
    // A copy, so that the caller's setup is not frozen.
    const frozen = deepFreeze(structuredClone(setup));
    let state = deepFreeze(game.start(frozen));
    for (let turn = 0; ; turn++) {
      checkPlain(state, "state");
      checkPlain(game.view(state), "view");
      demand(!Number.isNaN(game.score?.(state)), "law-2", () => "The score is NaN.");
      checkResample(game, state, turn);
      const listed = checkActions(game, state, met, dice);
      checkTurns(state, listed.length > 0);
      if (played.length === 0) keys?.start(state);
      if (turn === steps || listed.length === 0) checkReplay(frozen, state);
      if (turn === steps) break;
      if (listed.length === 0) {
        played = [];
        state = deepFreeze(game.start(frozen));
      } else {
        const action = dice.pick(listed);
        checkPlain(game.step(state, action).state, "state");
        state = checkStep(game, state, action);
        keys?.follow(action, listed);
        played.push(action);
      }
    }
    const fault = setupFault(game, frozen);
    demand(fault === undefined, "law-2", () => `parseSetup refuses this setup, so its saves would not load: ${fault}`);
    return [];
  } catch (error) {
    // A breach of the key gives its own routes.
    if (error instanceof Breach && error.code === "key") return [{ code: error.code, message: error.message }];
    const message = error instanceof Error ? error.message : String(error);
    const wrote =
      error instanceof TypeError &&
      /read.?only|not extensible|cannot delete|non-configurable|non-writable/i.test(message);
    const [code, text] =
      error instanceof Breach
        ? [error.code, message]
        : wrote
          ? ["law-1", `The game changed its argument: ${message}.`]
          : ["threw", `The game threw: ${message}.`];
    return [{ code, message: `${text.replace(/\.*$/, ".")} Actions played before that: ${show(played)}` }];
  }
}
