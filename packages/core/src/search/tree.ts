// Monte Carlo tree search for any number of players, who see the whole state.
// Among several, a result that is certain is passed up the tree and not sampled again (Winands's MCTS-Solver).

import { DRAW, type Payoffs, payoffsIn } from "../game/payoffs.js";
import type { Dice } from "../random/random.js";
import { Rollouts, type Tally } from "./rollouts.js";
import { keyIn, type Searchable, turnIn } from "./searchable.js";

interface Node<State, Action> extends Tally {
  readonly state: State;
  /** How many actions lead to it from the root. */
  readonly length: number;
  /** The actions not yet tried, in random order. They are listed on the second visit, which most nodes never get. */
  untried: Action[] | undefined;
  readonly children: Map<Node<State, Action>, Action>;
  /** Among several players: the finished game that best play from here is known to reach. */
  proof: Proof | undefined;
}

interface Proof {
  readonly payoffs: Payoffs;
  /** How many actions lead to it from the root. */
  readonly length: number;
}

/** For sorting, with a player's best first. A win is better soon, and a loss late. */
function byPayoff(player: number, a: Proof, b: Proof): number {
  const payoff = a.payoffs[player] ?? 0;
  return (b.payoffs[player] ?? 0) - payoff || (a.length - b.length) * (payoff - DRAW);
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
    private readonly actions: readonly Action[],
    private readonly dice: Dice,
    depth: number,
  ) {
    this.rollouts = new Rollouts(game, dice, depth);
    this.root = this.nodeOf(state, 0, 0);
    this.known.set(keyIn(game, state), this.root);
  }

  private nodeOf(state: State, length: number, player: number): Node<State, Action> {
    const payoffs = payoffsIn(this.game, state);
    const proof = payoffs && { payoffs, length };
    return { state, length, player, proof, untried: undefined, children: new Map(), visits: 0, worth: 0, score: 0 };
  }

  private scoreOf(state: State): number {
    return this.game.score?.(state) ?? 0;
  }

  /** A lone player never needs a position that the tree has reached as soon and with as much. Against others, every reply counts. */
  private isNeeded(node: Node<State, Action>): boolean {
    if (this.game.turn) return true;
    const key = keyIn(this.game, node.state);
    const twin = this.known.get(key);
    if (twin && twin.length <= node.length && this.scoreOf(twin.state) >= this.scoreOf(node.state)) return false;
    this.known.set(key, node);
    return true;
  }

  /** A new child, if an action is left that leads to one. */
  private expand(parent: Node<State, Action>): Node<State, Action> | undefined {
    const { game } = this;
    parent.untried ??= this.dice.shuffle(parent === this.root ? this.actions : game.actions(parent.state));
    for (let action = parent.untried.pop(); action !== undefined; action = parent.untried.pop()) {
      const child = this.nodeOf(game.step(parent.state, action).state, parent.length + 1, turnIn(game, parent.state));
      if (!this.isNeeded(child)) continue;
      parent.children.set(child, action);
      return child;
    }
    return undefined;
  }

  /** A node's result is certain once its player has a sure way to the greatest payoff, or all their ways are known. */
  private prove(node: Node<State, Action>): Proof | undefined {
    const player = turnIn(this.game, node.state);
    const proofs = [...node.children.keys()].flatMap(({ proof }) => proof ?? []);
    const [best] = proofs.sort((a, b) => byPayoff(player, a, b));
    const areAllKnown = node.untried?.length === 0 && proofs.length === node.children.size;
    return areAllKnown || best?.payoffs[player] === 1 ? best : undefined;
  }

  private select(parent: Node<State, Action>): Node<State, Action> | undefined {
    let best: Node<State, Action> | undefined;
    let highest = -Infinity;
    for (const child of parent.children.keys()) {
      const bound = child.proof?.payoffs[child.player] ?? this.rollouts.bound(child, parent.visits);
      if (bound > highest) [best, highest] = [child, bound];
    }
    return best;
  }

  /** Goes down to a new node or a leaf, plays on from it at random, and tells each node on the way how that ended. */
  rollOut(): void {
    if (this.root.proof) return;
    const path = [this.root];
    let node = this.root;
    do {
      const next = this.expand(node) ?? this.select(node);
      if (!next) break;
      path.push(next);
      node = next;
    } while (node.visits > 0 && !node.proof);
    if (node.proof) {
      this.rollouts.addPayoffs(node.proof.payoffs, path);
      for (const parent of path.toReversed().slice(1)) {
        parent.proof = this.prove(parent);
        if (!parent.proof) break;
      }
      return;
    }
    const hasWon = this.rollouts.playOut(node.state, node.length, path);
    if (hasWon) this.winners.add(path[1]);
  }

  best(): Action | undefined {
    return this.game.turn ? this.bestAgainstOthers() : this.bestAlone();
  }

  /** The most tried action, unless a result that is certain is at least as good as that one looks. */
  private bestAgainstOthers(): Action | undefined {
    const { root, rollouts } = this;
    const children = [...root.children.keys()];
    const [likeliest] = children.filter(({ proof }) => !proof).sort(rollouts.byMerit);
    const [surest] = children
      .flatMap((child) => (child.proof ? { child, proof: child.proof } : []))
      .sort((a, b) => byPayoff(a.child.player, a.proof, b.proof));
    const sure = surest?.proof.payoffs[surest.child.player] ?? 0;
    const best = likeliest && (sure === 0 || rollouts.mean(likeliest) > sure) ? likeliest : surest?.child;
    return best && root.children.get(best);
  }

  private bestAlone(): Action | undefined {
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
