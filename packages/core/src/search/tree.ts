// Monte Carlo tree search for one player who sees the whole state.
import type { Dice } from "../random/random.js";
import { Rollouts, type Tally } from "./rollouts.js";
import { keyIn, type Searchable } from "./searchable.js";

interface Node<State, Action> extends Tally {
  readonly state: State;
  /** How many actions lead to it from the root. */
  readonly length: number;
  /** The actions not yet tried, in random order. They are listed on the second visit, which most nodes never get. */
  untried: Action[] | undefined;
  readonly children: Map<Node<State, Action>, Action>;
}

export class Tree<State, Action> {
  private readonly root: Node<State, Action>;
  private readonly rollouts: Rollouts<State, Action>;
  /** For each key, the node that stands for it. */
  private readonly known = new Map<string, Node<State, Action>>();
  /** The root's children through which a rollout has won. */
  private readonly winners = new Set<Node<State, Action> | undefined>();

  constructor(
    private readonly game: Searchable<State, Action>,
    state: State,
    private readonly dice: Dice,
    depth: number,
  ) {
    this.rollouts = new Rollouts(game, dice, depth);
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
      if (twin && twin.length <= length && this.scoreOf(twin.state) >= this.scoreOf(state)) continue;
      const child = { state, length, untried: undefined, children: new Map(), visits: 0, worth: 0, score: 0 };
      this.known.set(key, child);
      parent.children.set(child, action);
      return child;
    }
    return undefined;
  }

  private select(parent: Node<State, Action>): Node<State, Action> | undefined {
    let best: Node<State, Action> | undefined;
    let highest = -Infinity;
    for (const child of parent.children.keys()) {
      const bound = this.rollouts.bound(child, parent.visits);
      if (bound > highest) [best, highest] = [child, bound];
    }
    return best;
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
    const hasWon = this.rollouts.playOut(node.state, node.length, path);
    if (hasWon) this.winners.add(path[1]);
  }

  best(): Action | undefined {
    const { game, root, winners } = this;
    // The rules are deterministic, so a win seen once is there to be had, however rare it was.
    const children = [...root.children].filter(([child]) => winners.size === 0 || winners.has(child));
    const [best] = children.sort(([a], [b]) => this.rollouts.byMerit(a, b));
    if (best && best[0].worth > 0) return best[1];
    // An action that changes nothing has no child, but it is better than losing.
    const here = keyIn(game, root.state);
    const idle = game.actions(root.state).find((action) => keyIn(game, game.step(root.state, action).state) === here);
    return idle ?? best?.[1];
  }
}
