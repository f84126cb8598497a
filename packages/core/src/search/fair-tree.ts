// Information-set Monte Carlo tree search (Cowling, Powley and Whitehouse). Each rollout guesses anew at what is hidden.
// A node stands for the actions taken and for all that they have shown, so a plan may depend on a die only once it is cast.
import { WORD } from "../random/hash.js";
import type { Dice } from "../random/random.js";
import { Rollouts, type Tally } from "./rollouts.js";
import { type Searchable, turnIn } from "./searchable.js";

/** An action at a node. */
interface Edge<Action> extends Tally {
  readonly action: Action;
  /** In how many visits to the node it was legal. */
  chances: number;
  /** By the JSON of the view that it led to. */
  readonly outcomes: Map<string, Node<Action>>;
}

/** By the JSON of their actions. */
type Node<Action> = Map<string, Edge<Action>>;

export class FairTree<State, Action> {
  private readonly root: Node<Action> = new Map();
  private readonly rollouts: Rollouts<State, Action>;

  constructor(
    private readonly game: Searchable<State, Action>,
    private readonly state: State,
    private readonly legal: readonly Action[],
    private readonly dice: Dice,
    depth: number,
  ) {
    if (!game.resample) throw new RangeError("A fair choice needs a game with resample.");
    this.rollouts = new Rollouts(game, dice, depth);
  }

  /** One of the actions that has not been tried here, or else the most promising. */
  private select(node: Node<Action>, actions: readonly Action[], player: number): Edge<Action> {
    const edges = actions.map((action) => {
      const text = JSON.stringify(action);
      const edge = node.get(text) ?? { action, player, chances: 0, outcomes: new Map(), visits: 0, worth: 0, score: 0 };
      node.set(text, edge);
      edge.chances++;
      return edge;
    });
    const untried = edges.filter(({ visits }) => visits === 0);
    if (untried.length > 0) return this.dice.pick(untried);
    const boundOf = (edge: Edge<Action>): number => this.rollouts.bound(edge, edge.chances);
    return edges.reduce((best, edge) => (boundOf(edge) > boundOf(best) ? edge : best));
  }

  rollOut(): void {
    const { game } = this;
    let state = game.resample?.(this.state, this.dice.below(WORD)) ?? this.state;
    const path: Edge<Action>[] = [];
    let node = this.root;
    for (let actions = this.legal; actions.length > 0; actions = game.actions(state)) {
      const edge = this.select(node, actions, turnIn(game, state));
      path.push(edge);
      state = game.step(state, edge.action).state;
      const seen = JSON.stringify(game.view?.(state) ?? null);
      const next = edge.outcomes.get(seen);
      if (!next) {
        edge.outcomes.set(seen, new Map());
        break;
      }
      node = next;
    }
    this.rollouts.playOut(state, path.length, path);
  }

  best(): Action | undefined {
    const tried = [...this.root.values()].filter(({ visits }) => visits > 0);
    return tried.sort(this.rollouts.byMerit)[0]?.action;
  }
}
