// Monte Carlo tree search for one player, with upper confidence bounds.
import { badArgument, requireWhole } from "../argument.js";
import { isRecord } from "../json/record.js";
import { type Dice, makeDice, makeRandom } from "../random/random.js";
import { keyIn, type Searchable } from "./searchable.js";

/** Options for `chooseAction`. */
export interface ChooseOptions {
  /** The same seed gives the same choice. */
  readonly seed: string | number;
  /** How many random games it plays. */
  readonly rollouts: number;
  /** The most actions in each of them. Default 50. */
  readonly depth?: number;
}

/** How a rollout ended. */
interface Outcome {
  readonly worth: number;
  readonly score: number;
}

interface Node<State, Action> {
  readonly state: State;
  /** How many actions lead to it from the root. */
  readonly length: number;
  /** The actions not yet tried, in random order. They are listed on the second visit, which most nodes never get. */
  untried: Action[] | undefined;
  readonly children: Map<Node<State, Action>, Action>;
  visits: number;
  /** Sums over the rollouts that passed through. */
  worth: number;
  score: number;
}

const DEFAULT_DEPTH = 50;
const EXPLORATION = 0.4;
// A loss is worth 0. The best score seen is worth `SCORE` more than the worst, which never makes up for a worse ending.
const UNFINISHED = 0.3;
const SCORE = 0.25;
const LATE_WIN = 0.6;
const HASTE = 0.98;

class Tree<State, Action> {
  readonly root: Node<State, Action>;
  /** For each key, the node that stands for it. */
  private readonly known = new Map<string, Node<State, Action>>();
  /** The root's children through which a rollout has won. */
  readonly winners = new Set<Node<State, Action> | undefined>();
  /** An action that leaves the root as it is. It has no child, as it gains nothing, but it is better than losing. */
  stay: Action | undefined;
  private lowest = Infinity;
  private highest = -Infinity;

  constructor(
    private readonly game: Searchable<State, Action>,
    state: State,
    private readonly dice: Dice,
    private readonly depth: number,
  ) {
    this.root = { state, length: 0, untried: undefined, children: new Map(), visits: 0, worth: 0, score: 0 };
    this.known.set(keyIn(game, state), this.root);
  }

  private scoreOf(state: State): number {
    return this.game.score?.(state) ?? 0;
  }

  /** A new child, unless every action left leads to a position that the tree has reached as soon and with as much. */
  private expand(parent: Node<State, Action>): Node<State, Action> | undefined {
    parent.untried ??= this.dice.shuffle(this.game.actions(parent.state));
    const length = parent.length + 1;
    for (let action = parent.untried.pop(); action !== undefined; action = parent.untried.pop()) {
      const { state } = this.game.step(parent.state, action);
      const key = keyIn(this.game, state);
      const twin = this.known.get(key);
      if (twin === parent && parent === this.root) this.stay = action;
      if (twin && twin.length <= length && this.scoreOf(twin.state) >= this.scoreOf(state)) continue;
      const child = { state, length, untried: undefined, children: new Map(), visits: 0, worth: 0, score: 0 };
      this.known.set(key, child);
      parent.children.set(child, action);
      return child;
    }
    return undefined;
  }

  mean({ worth, score, visits }: Node<State, Action>): number {
    return worth / visits + (SCORE * (score / visits - this.lowest)) / (this.highest - this.lowest || 1);
  }

  private select(parent: Node<State, Action>): Node<State, Action> | undefined {
    const doubt = EXPLORATION * Math.sqrt(Math.log(parent.visits));
    let best: Node<State, Action> | undefined;
    let highest = -Infinity;
    for (const child of parent.children.keys()) {
      const bound = this.mean(child) + doubt / Math.sqrt(child.visits);
      if (bound > highest) [best, highest] = [child, bound];
    }
    return best;
  }

  private playOut(from: Node<State, Action>): Outcome {
    const { game } = this;
    let { state, length } = from;
    for (; length < from.length + this.depth; length++) {
      const actions = game.actions(state);
      if (actions.length === 0) break;
      state = game.step(state, this.dice.pick(actions)).state;
    }
    const worths = { lost: 0, playing: UNFINISHED, won: LATE_WIN + (1 - LATE_WIN) * HASTE ** length };
    return { worth: worths[game.status(state)], score: this.scoreOf(state) };
  }

  /** Goes down to a new node or a leaf, plays on from it at random, and tells each node on the way how that ended. */
  rollOut(): void {
    const path = [this.root];
    let node = this.root;
    do {
      const next = this.expand(node) ?? this.select(node);
      if (!next) break;
      path.push(next);
      node = next;
    } while (node.visits > 0);
    const { worth, score } = this.playOut(node);
    if (worth >= LATE_WIN) this.winners.add(path[1]);
    this.lowest = Math.min(this.lowest, score);
    this.highest = Math.max(this.highest, score);
    for (const passed of path) {
      passed.visits++;
      passed.worth += worth;
      passed.score += score;
    }
  }
}

/** A promising action, by Monte Carlo tree search: a win first, then the score. It sees what the state holds, not only the view. */
export function chooseAction<State, Action>(
  game: Searchable<State, Action>,
  state: NoInfer<State>,
  options: ChooseOptions,
): Action {
  if (!isRecord(options)) badArgument("options", "an object with a seed and rollouts", options);
  const { seed, rollouts, depth = DEFAULT_DEPTH } = options;
  requireWhole("rollouts", rollouts, 1);
  requireWhole("depth", depth, 0);
  const [first] = game.actions(state);
  if (first === undefined) badArgument("state", "a game with a legal action", game.status(state));
  const tree = new Tree(game, state, makeDice(makeRandom(seed)), depth);
  for (let i = 0; i < rollouts; i++) tree.rollOut();
  // The rules are deterministic, so a win seen once is there to be had, however rare it was.
  const children = [...tree.root.children].filter(([child]) => tree.winners.size === 0 || tree.winners.has(child));
  const [best] = children.sort(([a], [b]) => b.visits - a.visits || tree.mean(b) - tree.mean(a));
  return best && best[0].worth > 0 ? best[1] : (tree.stay ?? best?.[1] ?? first);
}
