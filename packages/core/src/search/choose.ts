import { badArgument, requireWhole } from "../argument.js";
import { isRecord } from "../json/record.js";
import { makeDice, makeRandom } from "../random/random.js";
import { FairTree } from "./fair-tree.js";
import type { Searchable } from "./searchable.js";
import { soundActions } from "./tactics.js";
import { Tree } from "./tree.js";

/** Options for `chooseAction`. */
export interface ChooseOptions {
  /** The same seed gives the same choice. */
  readonly seed: string | number;
  /** How many random games it plays. */
  readonly rollouts: number;
  /** The most actions in each of them. Default 50. */
  readonly depth?: number;
  /** Plays without seeing what the player cannot, such as future dice. The game must have `resample`. */
  readonly fair?: boolean;
}

const DEFAULT_DEPTH = 50;

/**
 * A promising action for whoever is to move, by Monte Carlo tree search. A lone player wants a win first, and then the
 * score. One of several wants the greatest payoff. Unless it is `fair`, it sees all that the state holds.
 */
export function chooseAction<State, Action>(
  game: Searchable<State, Action>,
  state: NoInfer<State>,
  options: ChooseOptions,
): Action {
  if (!isRecord(options)) badArgument("options", "an object with a seed and rollouts", options);
  const { seed, rollouts, depth = DEFAULT_DEPTH, fair = false } = options;
  requireWhole("rollouts", rollouts, 1);
  requireWhole("depth", depth, 0);
  const actions = soundActions(game, state, fair);
  const [first] = actions;
  if (first === undefined)
    throw new RangeError(`state must have a legal action, and its status is ${game.status(state)}.`);
  const dice = makeDice(makeRandom(seed));
  const Search = fair ? FairTree : Tree;
  const tree = new Search(game, state, actions, dice, depth);
  for (let i = 0; i < rollouts; i++) tree.rollOut();
  return tree.best() ?? first;
}
